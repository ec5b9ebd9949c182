import type { Posteriors, Problem } from '../inference/problem.ts';
import type { Model } from '../knowledge/model.ts';
import type { Candidate } from './assessment.ts';

export const DIFFERENTIAL_SIZE = 10;

/**
 * For each condition, the chance that it is present and causes at least one present finding. This keeps a cold, which
 * any patient may have, off the list for a sprained ankle.
 *
 * Present but causing nothing, a condition leaves the evidence as likely as when it is absent, so that part of its
 * posterior is (1 − posterior) × odds × Π(1 − strength). Where some condition is required, "absent" also covers the
 * excluded case of no condition at all, and the 1 becomes `total`.
 */
export function explainingChances(problem: Problem, { probabilities }: Posteriors): Float64Array {
  const silent = new Float64Array(probabilities.length).fill(1);
  for (const { conditions, strengths } of problem.present) {
    conditions.forEach((condition, slot) => (silent[condition] *= 1 - strengths[slot]));
  }
  const total = problem.atLeastOne ? totalWithNoCondition(problem, probabilities, silent) : 1;
  return probabilities.map((posterior, condition) => {
    if (silent[condition] === 1) return 0;
    const odds = Math.exp(problem.logOdds[condition]);
    // The odds of a certain condition are infinite; its own links are then all that can be said.
    const bystander = (odds === Infinity ? 1 : (total - posterior) * odds) * silent[condition];
    return Math.max(0, posterior - bystander);
  });
}

/** 1 / P(some condition | evidence). A condition with no link to the evidence has its prior raised by just that. */
function totalWithNoCondition({ logOdds }: Problem, posteriors: Float64Array, silent: Float64Array): number {
  let witness = -1;
  silent.forEach((chance, condition) => {
    if (chance === 1 && logOdds[condition] > (logOdds[witness] ?? -Infinity)) witness = condition;
  });
  return witness < 0 ? 1 : Math.max(1, posteriors[witness] * (1 + Math.exp(-logOdds[witness])));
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
