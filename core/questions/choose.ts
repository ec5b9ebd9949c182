import type { Preferences, Question, Stage } from '../consultation/assessment.ts';
import type { Pricing } from './pricing.ts';
import type { Probe } from './probes/probe.ts';
import { semanticCost } from './simplex.ts';
import { conditionsNamed } from './situation.ts';
import { DEFAULT_WEIGHTS } from './weights.ts';

/** How many questions each stage offers, in the order of a consultation. */
const OFFERED: Record<Stage, number> = { history: 5, examination: 3, test: 3 };
export const STAGES = Object.keys(OFFERED) as Stage[];
const MOST_ABOUT_ONE_THING = 2;
/** In bits: the least gain that is worth a question, and the best gain below which the list has settled. */
const LEAST_GAIN = 0.005;
const SETTLED_GAIN = 0.03;

export interface Offer {
  readonly questions: readonly Question[];
  readonly settled: boolean;
}

/** The paper's rule, gain − Σ w·C, within each stage. `listed` are the conditions on show. */
export function chooseQuestions(pricing: Pricing, listed: readonly number[], preferences: Preferences): Offer {
  const { model, evidence } = pricing.survey;
  const focus = conditionsNamed(model, preferences.focus).slice(0, 2);
  const overallGain = pricing.overallGain(conditionsNamed(model, preferences.dismissed));
  const focusedGain = focus.length > 0 ? pricing.focusedGain(focus[0], focus.at(1)) : undefined;
  const costOf = semanticCost(model, evidence, preferences.weights ?? DEFAULT_WEIGHTS);

  const ranked = pricing.probes
    .map((probe) => ({ probe, gain: (focusedGain ?? overallGain)(probe) }))
    .filter(({ gain }) => gain >= LEAST_GAIN)
    .map(({ probe, gain }) => ({ probe, gain, score: gain - costOf(probe.topic) }))
    .sort((a, b) => b.score - a.score);

  const questions = STAGES.flatMap((stage) => {
    const chosen: Probe[] = [];
    for (const { probe } of ranked) {
      if (chosen.length === OFFERED[stage]) break;
      if (probe.stage === stage && !isRepetitive(probe, chosen)) chosen.push(probe);
    }
    return chosen.map((probe) => pricing.toQuestion(probe, overallGain(probe), listed, focus));
  });
  return { questions, settled: ranked.every(({ gain }) => gain < SETTLED_GAIN) };
}

function isRepetitive({ topic }: Probe, chosen: readonly Probe[]): boolean {
  return chosen.filter((other) => other.topic.root === topic.root).length >= MOST_ABOUT_ONE_THING;
}
