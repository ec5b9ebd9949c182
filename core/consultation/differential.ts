import type { Posteriors, Problem } from '../inference/problem.ts';
import type { Model } from '../knowledge/model.ts';
import type { Candidate } from './assessment.ts';

export const DIFFERENTIAL_SIZE = 10;

/**
 * For each condition, the chance that it is present and causes at least one present finding. This keeps a cold, which
 * any patient may have, off the list for a sprained ankle.
 *
 * Present but causing nothing, a condition leaves the evidence as likely as when it is absent, so that part of its
 * posterior is (1 − posterior) × odds × Π(1 − strength).
 */
export function explainingChances(problem: Problem, { probabilities }: Posteriors): Float64Array {
  const chances = new Float64Array(probabilities.length);
  const silent = new Map<number, number>();
  for (const { conditions, strengths } of problem.present) {
    conditions.forEach((condition, slot) =>
      silent.set(condition, (silent.get(condition) ?? 1) * (1 - strengths[slot])),
    );
  }
  for (const [condition, chance] of silent) {
    if (chance === 1) continue;
    const [posterior, odds] = [probabilities[condition], Math.exp(problem.logOdds[condition])];
    // The odds of a certain condition are infinite; its own links are then all that can be said.
    const bystander = odds === Infinity ? chance : (1 - posterior) * odds * chance;
    chances[condition] = Math.max(0, posterior - bystander);
  }
  return chances;
}

/** The conditions that could explain the complaint, likeliest first. */
export function rankConditions(chances: Float64Array): number[] {
  return [...chances.keys()].filter((condition) => chances[condition] > 0).sort((a, b) => chances[b] - chances[a]);
}

export function toCandidate(
  model: Model,
  condition: number,
  chances: Float64Array,
  { margins }: Posteriors,
): Candidate {
  const { id, name, icd10, urgency } = model.conditions[condition];
  return { id, name, icd10, urgency, probability: chances[condition], margin: margins?.[condition] };
}
