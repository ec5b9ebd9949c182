import type { Preferences, Question, Stage } from '../consultation/assessment.ts';
import { focusedAim, overallAim, stakeOf, type Aim } from './aims.ts';
import { overlap } from './gain.ts';
import type { Pricing } from './pricing.ts';
import type { Probe } from './probes/probe.ts';
import { semanticCost } from './simplex.ts';
import { conditionsNamed } from './situation.ts';
import { EASE, STAGE_OF, STAGES } from './stages.ts';
import { DEFAULT_WEIGHTS } from './weights.ts';

const OFFERED: Record<Stage, number> = { history: 5, examination: 3, test: 3 };
const MOST_ABOUT_ONE_THING = 3;
/** In bits: the least that is worth a question, and the best below which the list has settled. */
const LEAST_WORTH: Record<Stage, number> = { history: 0.01, examination: 0.02, test: 0.03 };
const SETTLED_WORTH = 0.06;
/** The least probability × stake × ease that calls for a test, and what a normal result must do to the odds. */
const WORTH_TESTING = 0.045;
const TELLING_RATIO = 0.7;

export interface Offer {
  readonly questions: readonly Question[];
  readonly settled: boolean;
}

interface Bid {
  readonly probe: Probe;
  readonly worth: number;
  score: number;
  /** How many of the chosen questions the score allows for. */
  seen: number;
}

/** The paper's rule, gain − Σ w·C, within each stage. `listed` are the conditions on show. */
export function chooseQuestions(pricing: Pricing, listed: readonly number[], preferences: Preferences): Offer {
  const { survey } = pricing;
  const { model, evidence, problem } = survey;
  const focus = conditionsNamed(model, preferences.focus).slice(0, 2);
  const focused = focus.length > 0 ? focusedAim(survey, focus[0], focus.at(1)) : undefined;
  const aim = focused ?? overallAim(survey, conditionsNamed(model, preferences.dismissed));
  if (!aim) return { questions: [], settled: true };

  const costOf = semanticCost(model, evidence, preferences.weights ?? DEFAULT_WEIGHTS);
  const bids = pricing.probes.flatMap((probe): Bid | [] => {
    const own = focused ? 0 : pricing.worthAsRedFlag(probe);
    const worth = Math.max(own, pricing.worth(probe, aim)) * EASE[probe.kind];
    if (worth < LEAST_WORTH[STAGE_OF[probe.kind]]) return [];
    return { probe, worth, score: worth - costOf(probe.topic), seen: 0 };
  });
  const ask = (probe: Probe): Question | undefined => {
    if (focused) return pricing.toQuestion(probe, listed, focus);
    const question = pricing.toQuestion(probe, listed);
    return isJustified(pricing, probe, question, listed) ? question : undefined;
  };

  const questions = STAGES.flatMap((stage) => {
    const ofStage = bids.filter(({ probe }) => STAGE_OF[probe.kind] === stage);
    return pick(pricing, aim, ofStage, OFFERED[stage], ask);
  });
  return { questions, settled: problem.present.length > 0 && bids.every(({ worth }) => worth < SETTLED_WORTH) };
}

/** A no must be able to change the list, and a test must bear on a condition that is worth its trouble. */
function isJustified(
  pricing: Pricing,
  probe: Probe,
  { form, stage, choices }: Question,
  listed: readonly number[],
): boolean {
  if (stage !== 'test') {
    const telling = form === 'yes-no' ? choices.slice(1) : choices;
    return telling.some(({ moves }) => moves.length > 0) || pricing.worthAsRedFlag(probe) > 0;
  }
  const { model, chances } = pricing.survey;
  const { after } = pricing.outcomes(probe, listed)[probe.choiceCount - 1];
  const oddsOf = (chance: number): number => chance / (1 - chance);
  const atStake = listed
    .filter((condition, place) => oddsOf(after[place]) <= TELLING_RATIO * oddsOf(chances[condition]))
    .reduce((sum, condition) => sum + chances[condition] * stakeOf(model.conditions[condition]), 0);
  return atStake * EASE[probe.kind] >= WORTH_TESTING;
}

/**
 * Takes the best bid, again and again, less what the questions already taken would tell of its answer. Scores only
 * fall, so only the leader's needs bringing up to date.
 */
function pick(
  pricing: Pricing,
  { weights }: Aim,
  bids: Bid[],
  count: number,
  ask: (probe: Probe) => Question | undefined,
): Question[] {
  const chosen: { probe: Probe; rows: Float64Array[]; question: Question }[] = [];
  while (chosen.length < count && bids.length > 0) {
    const bid = bids.reduce((best, other) => (other.score > best.score ? other : best));
    const { probe } = bid;
    const rows = pricing.rowsOf(probe);
    if (bid.seen < chosen.length) {
      for (const taken of chosen.slice(bid.seen)) bid.score -= EASE[probe.kind] * overlap(taken.rows, rows, weights);
      bid.seen = chosen.length;
      continue;
    }
    bids.splice(bids.indexOf(bid), 1);
    if (chosen.filter((taken) => taken.probe.topic.root === probe.topic.root).length >= MOST_ABOUT_ONE_THING) continue;
    const kept = rows.map((row) => row.slice());
    const question = ask(probe);
    if (question) chosen.push({ probe, rows: kept, question });
  }
  return chosen.map(({ question }) => question);
}
