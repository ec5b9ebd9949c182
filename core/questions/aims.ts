import type { Condition } from '../knowledge/schema.ts';
import type { Urgency } from '../knowledge/vocabulary.ts';
import { contrastGain, informationGain, normalised } from './gain.ts';
import type { Survey } from './probes/probe.ts';

/** What the questions are meant to find out. */
export interface Aim {
  /** How much each configuration matters. They sum to 1. */
  readonly weights: Float64Array;
  /** What a question is worth, usually in bits, from each answer's likelihood in each configuration. */
  gain(rows: readonly Float64Array[]): number;
}

/** How many times its probability a condition counts for, so that chest pain prompts an ECG before spirometry. */
const STAKES: Record<Urgency, number> = {
  emergency: 6,
  'same-day': 3,
  'urgent-referral': 3,
  routine: 1,
  'self-care': 0.7,
};

export function stakeOf({ urgency = 'routine' }: Condition): number {
  return STAKES[urgency];
}

/** Which conditions explain the complaint, supposing that the dismissed ones are absent. */
export function overallAim(survey: Survey, dismissed: readonly number[]): Aim | undefined {
  const { model, configurations } = survey;
  const stakeOfSet = (set: readonly number[]): number =>
    Math.max(STAKES['self-care'], ...set.map((condition) => stakeOf(model.conditions[condition])));
  const kept = weightsGiven(survey, [], dismissed);
  if (!kept) return undefined;
  const weights = normalised(kept.map((weight, set) => weight * stakeOfSet(configurations.sets[set])));
  return { weights, gain: (rows) => informationGain(rows, weights) };
}

/** One condition against its absence, or against a rival. Nothing if a side cannot be. */
export function focusedAim(survey: Survey, condition: number, rival?: number): Aim | undefined {
  const rivals = rival === undefined ? [] : [rival];
  const first = weightsGiven(survey, [condition], rivals) ?? weightsGiven(survey, [condition], []);
  const second = weightsGiven(survey, rivals, [condition]) ?? weightsGiven(survey, rivals, []);
  if (!first || !second) return undefined;
  return {
    weights: first.map((weight, set) => (weight + second[set]) / 2),
    gain: (rows) => contrastGain(rows, [first, second]),
  };
}

function weightsGiven(
  { configurations: { sets, weights } }: Survey,
  present: readonly number[],
  absent: readonly number[],
): Float64Array | undefined {
  const kept = weights.map((weight, set) => {
    const isHeld = (condition: number): boolean => sets[set].includes(condition);
    return present.every(isHeld) && !absent.some(isHeld) ? weight : 0;
  });
  return kept.some((weight) => weight > 0) ? normalised(kept) : undefined;
}
