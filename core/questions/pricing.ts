import type { Move, Question } from '../consultation/assessment.ts';
import { configurationsOf } from './configurations.ts';
import { contrastGain, dot, informationGain } from './gain.ts';
import { courseProbes } from './probes/courses.ts';
import { detailProbes } from './probes/details.ts';
import { findingProbes } from './probes/findings.ts';
import type { Probe, Survey } from './probes/probe.ts';
import { riskProbes } from './probes/risks.ts';
import type { Situation } from './situation.ts';

/** What one answer would do to some conditions. */
export interface Outcome {
  readonly chance: number;
  /** In the order of the conditions. */
  readonly after: readonly number[];
}

const MOVES_SHOWN = 3;
const LEAST_MOVE = 0.01;

/** Every question that could be asked in a situation, with what its answers would tell. */
export class Pricing {
  readonly probes: readonly Probe[];
  readonly survey: Survey;
  private readonly rows: Float64Array[] = [];

  /** The `wanted` conditions can be asked about however unlikely they are. */
  constructor(situation: Situation, skipped: readonly string[] = [], wanted: readonly number[] = []) {
    const { problem, evidence, chances, posteriors } = situation;
    const marginals = chances.slice();
    for (const condition of wanted) marginals[condition] ||= posteriors.probabilities[condition];
    const unknown = evidence.answers.filter(({ state }) => state === 'unknown').map(({ id }) => id);
    this.survey = {
      ...situation,
      configurations: configurationsOf(problem, marginals, wanted),
      skipped: new Set([...skipped, ...unknown]),
    };
    this.probes = [courseProbes, detailProbes, findingProbes, riskProbes].flatMap((make) => make(this.survey));
  }

  /** The gain about the conditions that could explain the complaint, supposing that the `excluded` ones are absent. */
  overallGain(excluded: readonly number[] = []): (probe: Probe) => number {
    const weights = this.weightsGiven([], excluded);
    return (probe) => (weights ? informationGain(this.rowsOf(probe), weights) : 0);
  }

  /** The gain about one condition against its absence, or against a rival. Nothing if either side cannot be. */
  focusedGain(condition: number, rival?: number): ((probe: Probe) => number) | undefined {
    const rivals = rival === undefined ? [] : [rival];
    const first = this.weightsGiven([condition], rivals) ?? this.weightsGiven([condition], []);
    const second = this.weightsGiven(rivals, [condition]) ?? this.weightsGiven(rivals, []);
    return first && second && ((probe) => contrastGain(this.rowsOf(probe), [first, second]));
  }

  /** For each answer, its chance and the conditions' probabilities after it. */
  outcomes(probe: Probe, conditions: readonly number[]): Outcome[] {
    const { configurations, chances } = this.survey;
    const { weights, holding } = configurations;
    const rows = this.rowsOf(probe);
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

  /** Words a probe. Each answer shows what it does to the `featured` conditions, then to the `listed` that move most. */
  toQuestion(probe: Probe, gain: number, listed: readonly number[], featured: readonly number[] = []): Question {
    const { model, chances } = this.survey;
    const conditions = [...new Set([...featured, ...listed])];
    const { choices, ...wording } = probe.word();
    const size = ({ from, to }: Move): number => Math.abs(to - from);
    const worded = this.outcomes(probe, conditions).map(({ after }, choice) => {
      const moves = conditions.map((condition, place): Move => {
        const { id, name } = model.conditions[condition];
        return { id, name, from: chances[condition], to: after[place] };
      });
      const others = moves.splice(featured.length).filter((move) => size(move) >= LEAST_MOVE);
      const shown = [...moves.filter((move) => size(move) > 0), ...others.sort((a, b) => size(b) - size(a))];
      return { ...choices[choice], moves: shown.slice(0, MOVES_SHOWN) };
    });
    return { id: probe.id, ...wording, stage: probe.stage, choices: worded, gain };
  }

  /** The rows are shared: they hold until the next call. */
  private rowsOf(probe: Probe): Float64Array[] {
    const size = this.survey.configurations.weights.length;
    while (this.rows.length < probe.choiceCount) this.rows.push(new Float64Array(size));
    const rows = this.rows.slice(0, probe.choiceCount);
    probe.weigh(rows);
    return rows;
  }

  private weightsGiven(present: readonly number[], absent: readonly number[]): Float64Array | undefined {
    const { sets, weights } = this.survey.configurations;
    const kept = weights.map((weight, set) => {
      const isHeld = (condition: number): boolean => sets[set].includes(condition);
      return present.every(isHeld) && !absent.some(isHeld) ? weight : 0;
    });
    const total = kept.reduce((sum, weight) => sum + weight, 0);
    return total > 0 ? kept.map((weight) => weight / total) : undefined;
  }
}
