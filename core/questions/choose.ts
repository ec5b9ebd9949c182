import type { Preferences, Question, Stage } from '../consultation/assessment.ts';
import { focusedAim, overallAim, type Aim } from './aims.ts';
import { overlap } from './gain.ts';
import { isJustified } from './justified.ts';
import type { Pricing } from './pricing.ts';
import type { Probe } from './probes/probe.ts';
import { safetyProbe } from './safety-question.ts';
import { semanticCost } from './simplex.ts';
import { conditionsNamed } from './situation.ts';
import { EASE, STAGE_OF, STAGES } from './stages.ts';
import { DEFAULT_WEIGHTS } from './weights.ts';

const OFFERED: Record<Stage, number> = { history: 5, examination: 3, test: 3 };
const MOST_ABOUT_ONE_THING = 3;
/** In bits: the least that is worth a question, and the best below which the list has settled. */
const LEAST_WORTH: Record<Stage, number> = { history: 0.01, examination: 0.02, test: 0.03 };
const SETTLED_WORTH = 0.06;

export interface Offer {
  readonly questions: readonly Question[];
  readonly settled: boolean;
}

/** A question with its worth, which starts at an upper limit and is worked out only if that matters. */
class Bid {
  worth: number;
  /** The semantic cost, and what the first `seen` of the chosen questions would tell of its answer. */
  deduction = 0;
  seen = 0;
  readonly probe: Probe;
  private isPriced = false;

  constructor(probe: Probe, ceiling: number) {
    this.probe = probe;
    this.worth = ceiling;
  }

  get isWorthAsking(): boolean {
    return this.worth >= LEAST_WORTH[STAGE_OF[this.probe.kind]];
  }

  /** Whether there was anything to do. */
  price(worthOf: (probe: Probe) => number): boolean {
    if (this.isPriced) return false;
    this.worth = worthOf(this.probe);
    return (this.isPriced = true);
  }
}

interface Auction {
  readonly pricing: Pricing;
  readonly aim: Aim;
  readonly worthOf: (probe: Probe) => number;
  readonly ask: (probe: Probe) => Question | undefined;
}

/** The paper's rule, gain − Σ w·C, within each stage. `listed` are the conditions on show. */
export function chooseQuestions(pricing: Pricing, listed: readonly number[], preferences: Preferences): Offer {
  const { survey } = pricing;
  const { model, evidence, problem } = survey;
  const focus = conditionsNamed(model, preferences.focus).slice(0, 2);
  const dismissed = conditionsNamed(model, preferences.dismissed);
  const focused = focus.length > 0 ? focusedAim(survey, focus[0], focus.at(1)) : undefined;
  const aim = focused ?? overallAim(survey, dismissed);
  if (!aim) return { questions: [], settled: true };

  const worthOf = (probe: Probe): number =>
    Math.max(focused ? 0 : pricing.worthAsRedFlag(probe), pricing.worth(probe, aim)) * EASE[probe.kind];
  const ask = (probe: Probe): Question | undefined => {
    if (focused) return pricing.toQuestion(probe, listed, focus);
    const question = pricing.toQuestion(probe, listed);
    return isJustified(pricing, probe, question, listed) ? question : undefined;
  };
  const ceilingOf = pricing.ceilings(aim);
  const bids = pricing.probes
    .map((probe) => new Bid(probe, ceilingOf(probe) * EASE[probe.kind]))
    .filter((bid) => bid.isWorthAsking);
  const costOf = semanticCost(model, evidence, preferences.weights ?? DEFAULT_WEIGHTS);
  for (const bid of bids) bid.deduction = costOf(bid.probe.topic);

  const [history, ...later] = STAGES.map((stage) => {
    const ofStage = bids.filter(({ probe }) => STAGE_OF[probe.kind] === stage);
    return pick({ pricing, aim, worthOf, ask }, ofStage, OFFERED[stage]);
  });
  const safety = focused ? undefined : safetyProbe(pricing, dismissed);
  if (safety && !history.some(({ id }) => id === safety.id)) {
    history.splice(OFFERED.history - 1, 1, pricing.toQuestion(safety, listed));
  }
  const isTelling = (bid: Bid): boolean => {
    if (bid.worth >= SETTLED_WORTH) bid.price(worthOf);
    return bid.worth >= SETTLED_WORTH;
  };
  return { questions: [history, ...later].flat(), settled: problem.present.length > 0 && !bids.some(isTelling) };
}

/**
 * Takes the best bid, again and again, less what the questions already taken would tell of its answer. Scores only
 * fall, so only the leader's needs bringing up to date.
 */
function pick({ pricing, aim, worthOf, ask }: Auction, bids: Bid[], count: number): Question[] {
  const chosen: { probe: Probe; rows: Float64Array[]; question: Question }[] = [];
  while (chosen.length < count && bids.length > 0) {
    const bid = bids.reduce((best, other) =>
      other.worth - other.deduction > best.worth - best.deduction ? other : best,
    );
    const { probe } = bid;
    if (bid.price(worthOf) && bid.isWorthAsking) continue;
    const sameTree = chosen.filter((taken) => taken.probe.topic.root === probe.topic.root);
    if (!bid.isWorthAsking || sameTree.length >= MOST_ABOUT_ONE_THING) {
      bids.splice(bids.indexOf(bid), 1);
      continue;
    }
    const rows = pricing.rowsOf(probe);
    if (bid.seen < chosen.length) {
      for (const taken of chosen.slice(bid.seen)) {
        bid.deduction += EASE[probe.kind] * overlap(taken.rows, rows, aim.weights);
      }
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
