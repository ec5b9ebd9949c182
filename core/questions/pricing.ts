import type { Move, Question } from '../consultation/assessment.ts';
import type { Aim } from './aims.ts';
import { configurationsOf } from './configurations.ts';
import { binaryEntropy } from './entropy.ts';
import { dot, informationGain } from './gain.ts';
import { isRedFlag } from './nodes.ts';
import { courseProbes } from './probes/courses.ts';
import { detailProbes } from './probes/details.ts';
import { findingProbes } from './probes/findings.ts';
import type { Probe, Survey } from './probes/probe.ts';
import { riskProbes } from './probes/risks.ts';
import type { Situation } from './situation.ts';
import { STAGE_OF } from './stages.ts';

/** What one answer would do to some conditions. */
export interface Outcome {
  readonly chance: number;
  /** In the order of the conditions. */
  readonly after: readonly number[];
}

const MOVES_SHOWN = 3;
const LEAST_MOVE = 0.01;
/** An unlisted condition is named if an answer would take it from the first of these to the second. */
const LEAST_OUTSIDER = 1e-4;
const LEAST_RISEN = 0.05;
const LIKELY_YES = 0.4;
const LIKELY_RED_FLAG = 0.06;
const SHARE_OF_DETAIL = 0.7;

/** Every question that could be asked in a situation, with what its answers would tell. */
export class Pricing {
  readonly probes: readonly Probe[];
  readonly survey: Survey;
  /** The conditions that an answer might bring onto the list. */
  private readonly outsiders: readonly number[];
  private readonly rows: Float64Array[] = [];

  /** The `wanted` conditions can be asked about however unlikely they are. */
  constructor(
    situation: Situation,
    skipped: readonly string[] = [],
    wanted: readonly number[] = [],
    dismissed: readonly number[] = [],
  ) {
    const { problem, evidence, chances, posteriors } = situation;
    const marginals = chances.slice();
    for (const condition of wanted) marginals[condition] ||= posteriors.probabilities[condition];
    const unknown = evidence.answers.filter(({ state }) => state === 'unknown').map(({ id }) => id);
    this.survey = {
      ...situation,
      configurations: configurationsOf(problem, marginals, wanted),
      skipped: new Set([...skipped, ...unknown]),
    };
    this.outsiders = [...chances.keys()].filter((each) => chances[each] >= LEAST_OUTSIDER && !dismissed.includes(each));
    this.probes = [courseProbes, detailProbes, findingProbes, riskProbes].flatMap((make) => make(this.survey));
  }

  /** The questions on a condition's own findings and risk factors. */
  probesAbout(condition: number): Probe[] {
    const { observables, conditions } = this.survey.model;
    const { links, risks } = conditions[condition];
    const roots = new Set(Object.keys({ ...links, ...risks }).map((id) => observables.get(id)?.root));
    return this.probes.filter(({ topic }) => roots.has(topic.root));
  }

  /** Each answer's likelihood in each configuration. The rows are shared: they hold until the next call. */
  rowsOf({ choiceCount, weigh }: Pick<Probe, 'choiceCount' | 'weigh'>): Float64Array[] {
    const size = this.survey.configurations.weights.length;
    while (this.rows.length < choiceCount) this.rows.push(new Float64Array(size));
    const rows = this.rows.slice(0, choiceCount);
    weigh(rows);
    return rows;
  }

  /** A question's gain for an aim. A likely yes that tells little itself is worth most of the best detail behind it. */
  worth(probe: Probe, aim: Aim): number {
    const rows = this.rowsOf(probe);
    const own = aim.gain(rows);
    if (!probe.details || probe.topic.children.length === 0 || dot(rows[0], aim.weights) < LIKELY_YES) return own;
    const behind = probe.details().map((weigh) => aim.gain(this.rowsOf({ choiceCount: 2, weigh })));
    return Math.max(own, SHARE_OF_DETAIL * Math.max(...behind));
  }

  /** For any question, a quick upper limit on both its worth for an aim and its worth as a red flag. */
  ceilings(aim: Aim): (probe: Probe) => number {
    const { sets, holding } = this.survey.configurations;
    const probabilities = new Float64Array(holding.length);
    sets.forEach((conditions, set) => {
      for (const condition of conditions) probabilities[condition] += aim.weights[set];
    });
    return ({ ceiling, topic }) => (ceiling && !isRedFlag(topic) ? ceiling(probabilities) : Infinity);
  }

  /** A red flag that the complaint makes likely matters in itself, so all the uncertainty of its answer counts. */
  worthAsRedFlag(probe: Probe): number {
    if (probe.id !== probe.topic.id || !isRedFlag(probe.topic)) return 0;
    const [yes] = this.rowsOf(probe);
    const caused = dot(yes, this.survey.configurations.weights) - yes.reduce((least, each) => Math.min(least, each));
    return caused >= LIKELY_RED_FLAG ? binaryEntropy(caused) : 0;
  }

  /** For each answer, its chance and the conditions' probabilities after it. */
  outcomes(rows: readonly Float64Array[], conditions: readonly number[]): Outcome[] {
    const { configurations, chances } = this.survey;
    const { weights, holding } = configurations;
    const totals = rows.map((row) => dot(row, weights));
    const all = totals.reduce((sum, total) => sum + total, 0);
    return rows.map((row, choice) => ({
      chance: totals[choice] / all,
      after: conditions.map((condition) => {
        let [before, after] = [0, 0];
        for (const set of holding[condition] ?? []) {
          before += weights[set];
          after += weights[set] * row[set];
        }
        // The configurations supply only the likelihood ratio, so that a move starts from the figure on the list.
        const given = (chances[condition] * after) / before;
        const without = ((1 - chances[condition]) * Math.max(0, totals[choice] - after)) / (1 - before);
        const probability = given / (given + without);
        return Number.isFinite(probability) ? probability : chances[condition];
      }),
    }));
  }

  /**
   * Words a probe. Each answer shows what it does to the `featured` conditions, then to those that move most: the
   * `listed`, and any that it would bring to the fore.
   */
  toQuestion(probe: Probe, listed: readonly number[], featured: readonly number[] = []): Question {
    const { model, chances, configurations } = this.survey;
    const inView = new Set([...featured, ...listed]);
    const conditions = [...new Set([...inView, ...this.outsiders])];
    const { choices, ...wording } = probe.word();
    const rows = this.rowsOf(probe);
    const worded = this.outcomes(rows, conditions).map(({ chance, after }, choice) => {
      const moves = conditions.flatMap((condition, place): Move | [] => {
        if (place >= inView.size && after[place] < LEAST_RISEN) return [];
        const { id, name } = model.conditions[condition];
        const woken = choice === 0 ? (probe.waking?.(condition) ?? 0) / chance || 0 : 0;
        return { id, name, from: chances[condition], to: Math.min(1, after[place] + woken) };
      });
      const others = moves.splice(featured.length).filter((move) => sizeOf(move) >= LEAST_MOVE);
      const shown = [...moves.filter(({ from }) => from > 0), ...others.sort((a, b) => sizeOf(b) - sizeOf(a))];
      return { ...choices[choice], moves: shown.slice(0, MOVES_SHOWN) };
    });
    const gain = informationGain(rows, configurations.weights);
    return { id: probe.id, ...wording, stage: STAGE_OF[probe.kind], choices: worded, gain };
  }
}

/** Between the difference and the ratio, so that 1% to 4% counts as much as 36% to 49%. */
function sizeOf({ from, to }: Move): number {
  return Math.abs(Math.sqrt(to) - Math.sqrt(from));
}
