import type { Question } from '../consultation/assessment.ts';
import { STAGES } from './choose.ts';
import { Pricing } from './pricing.ts';
import type { Situation } from './situation.ts';

const CHECKLIST_SIZE = 12;
/** In bits, with the condition taken as an even chance. */
const LEAST_GAIN = 0.005;

/** The unasked findings and risk factors of one condition that tell most about it: history, examination, then tests. */
export function checklistFor(situation: Situation, condition: number, skipped?: readonly string[]): Question[] {
  const pricing = new Pricing(situation, skipped, [condition]);
  const overallGain = pricing.overallGain();
  const focusedGain = pricing.focusedGain(condition);
  if (!focusedGain) return [];
  return pricing.probes
    .filter(({ topic }) => situation.model.conditionsOfRoot.get(topic.root)?.includes(condition))
    .map((probe) => ({ probe, gain: focusedGain(probe) }))
    .filter(({ gain }) => gain >= LEAST_GAIN)
    .sort((a, b) => b.gain - a.gain)
    .slice(0, CHECKLIST_SIZE)
    .sort((a, b) => STAGES.indexOf(a.probe.stage) - STAGES.indexOf(b.probe.stage))
    .map(({ probe }) => pricing.toQuestion(probe, overallGain(probe), [], [condition]));
}
