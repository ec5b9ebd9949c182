import type { Question } from '../consultation/assessment.ts';
import { focusedAim } from './aims.ts';
import { Pricing } from './pricing.ts';
import type { Situation } from './situation.ts';
import { STAGES } from './stages.ts';

const CHECKLIST_SIZE = 12;
/** In bits, with the condition taken as an even chance. */
const LEAST_WORTH = 0.005;

/** The unasked findings and risk factors of one condition that tell most about it: history, examination, then tests. */
export function checklistFor(situation: Situation, condition: number, skipped?: readonly string[]): Question[] {
  const pricing = new Pricing(situation, skipped, [condition]);
  const aim = focusedAim(pricing.survey, condition);
  if (!aim) return [];
  return pricing
    .probesAbout(condition)
    .map((probe) => ({ probe, worth: pricing.worth(probe, aim) }))
    .filter(({ worth }) => worth >= LEAST_WORTH)
    .sort((a, b) => b.worth - a.worth)
    .slice(0, CHECKLIST_SIZE)
    .map(({ probe }) => pricing.toQuestion(probe, [], [condition]))
    .sort((a, b) => STAGES.indexOf(a.stage) - STAGES.indexOf(b.stage));
}
