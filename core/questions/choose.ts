import type { Preferences, Question, Stage } from '../consultation/assessment.ts';
import { focusedAim, overallAim, type Aim } from './aims.ts';
import { Bid, type Valuer } from './bid.ts';
import { overlap } from './gain.ts';
import { isJustified } from './justified.ts';
import type { Pricing } from './pricing.ts';
import type { Probe } from './probes/probe.ts';
import { safetyProbe } from './safety-question.ts';
import { semanticCost } from './simplex.ts';
import { conditionsNamed } from './situation.ts';
import { EASE, STAGES } from './stages.ts';
import { DEFAULT_WEIGHTS, NO_WEIGHTS } from './weights.ts';

const OFFERED: Record<Stage, number> = { history: 5, examination: 3, test: 3 };
/** Only the first places pay the semantic cost, so that staying on topic never hides the most telling question. */
const KEPT_ON_TOPIC: Record<Stage, number> = { history: 3, examination: 1, test: 1 };
const MOST_ABOUT_ONE_THING = 3;
/** In bits: the best worth below which the list has settled. */
const SETTLED_WORTH = 0.06;

export interface Offer {
  readonly questions: readonly Question[];
  readonly settled: boolean;
}

/** Words a probe; nothing if it is not worth the GP's while. */
type Ask = (probe: Probe) => Question | undefined;

/** The paper's rule, gain − Σ w·C, within each stage. `listed` are the conditions on show. */
export function chooseQuestions(pricing: Pricing, listed: readonly number[], preferences: Preferences): Offer {
  const { survey } = pricing;
  const { model, evidence, problem } = survey;
  const focus = conditionsNamed(model, preferences.focus).slice(0, 2);
  const dismissed = conditionsNamed(model, preferences.dismissed);
  const focused = focus.length > 0 ? focusedAim(survey, focus[0], focus.at(1)) : undefined;
  const aim = focused ?? overallAim(survey, dismissed);
  if (!aim) return { questions: [], settled: true };

  const valuer: Valuer = {
    // A focus is a topic of the GP's own choosing.
    costs: semanticCost(model, evidence, focused ? NO_WEIGHTS : (preferences.weights ?? DEFAULT_WEIGHTS)),
    ceilingOf: pricing.ceilings(aim),
    worthOf: (probe) => Math.max(focused ? 0 : pricing.worthAsRedFlag(probe), pricing.worth(probe, aim)),
  };
  const ask: Ask = (probe) => {
    if (focused) return pricing.toQuestion(probe, listed, focus);
    const question = pricing.toQuestion(probe, listed);
    return isJustified(pricing, probe, question, listed) ? question : undefined;
  };
  const bids = pricing.probes.map((probe) => new Bid(probe, valuer));

  const [history, ...later] = STAGES.map((stage) => pick(pricing, aim, bids, stage, ask));
  const safety = focused ? undefined : safetyProbe(pricing, dismissed);
  if (safety && !history.some(({ id }) => id === safety.id)) {
    history.splice(OFFERED.history - 1, 1, pricing.toQuestion(safety, listed));
  }
  const questions = [history, ...later].flat();
  const isTelling = (probe: Probe): boolean =>
    questions.some(({ id }) => id === probe.id) && pricing.worth(probe, aim) * EASE[probe.kind] >= SETTLED_WORTH;
  return { questions, settled: problem.present.length > 0 && !pricing.probes.some(isTelling) };
}

/**
 * Takes the best bid, again and again, less what the questions already taken would tell of its answer. Bringing a score
 * up to date only lowers it, so only the leader's needs it.
 */
function pick(pricing: Pricing, { weights }: Aim, all: readonly Bid[], stage: Stage, ask: Ask): Question[] {
  const bids = all.filter((bid) => bid.stage === stage && bid.isWorthAsking);
  const chosen: { probe: Probe; rows: Float64Array[]; question: Question }[] = [];
  const scoreOf = (bid: Bid): number => bid.worth - bid.overlap - (chosen.length < KEPT_ON_TOPIC[stage] ? bid.cost : 0);
  while (chosen.length < OFFERED[stage] && bids.length > 0) {
    const bid = bids.reduce((best, other) => (scoreOf(other) > scoreOf(best) ? other : best));
    const { probe } = bid;
    if (bid.price() && bid.isWorthAsking) continue;
    const sameTree = chosen.filter((taken) => taken.probe.topic.root === probe.topic.root);
    if (!bid.isWorthAsking || sameTree.length >= MOST_ABOUT_ONE_THING) {
      bids.splice(bids.indexOf(bid), 1);
      continue;
    }
    const rows = pricing.rowsOf(probe);
    if (bid.seen < chosen.length) {
      for (const taken of chosen.slice(bid.seen)) bid.overlap += EASE[probe.kind] * overlap(taken.rows, rows, weights);
      bid.seen = chosen.length;
      continue;
    }
    bids.splice(bids.indexOf(bid), 1);
    const kept = rows.map((row) => row.slice());
    const question = ask(probe);
    if (question) chosen.push({ probe, rows: kept, question });
  }
  return chosen.map(({ question }) => question);
}
