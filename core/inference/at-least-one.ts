import type { Causes, Problem } from './problem.ts';

/** The chance of no condition below which it is not worth the doubled table to rule it out. */
const NEGLIGIBLE = 1e-7;

const bySize = new Map<number, Causes>();

/** "The patient has some condition": a finding that every condition causes for certain, and nothing else does. */
export function someCondition(conditionCount: number): Causes {
  const causes = bySize.get(conditionCount) ?? {
    id: 'any condition',
    leak: 0,
    conditions: Int32Array.from({ length: conditionCount }, (_, condition) => condition),
    strengths: new Float64Array(conditionCount).fill(1),
  };
  bySize.set(conditionCount, causes);
  return causes;
}

/** The problem with `atLeastOne` written out as a present finding, unless the other findings all but imply it. */
export function withAtLeastOne(problem: Problem): Problem {
  const { logOdds, present, atLeastOne } = problem;
  if (!atLeastOne || bestSingleOdds(problem) > -Math.log(NEGLIGIBLE)) return problem;
  return { logOdds, present: [...present, someCondition(logOdds.length)] };
}

/** The log-odds of the likeliest single condition against none: its own, plus Σ log(1 + s·(1 − leak)/leak). */
function bestSingleOdds({ logOdds, present }: Problem): number {
  const odds = logOdds.slice();
  for (const { leak, conditions, strengths } of present) {
    conditions.forEach(
      (condition, slot) => (odds[condition] += strengths[slot] && Math.log1p((strengths[slot] * (1 - leak)) / leak)),
    );
  }
  return odds.reduce((best, each) => (each > best ? each : best), -Infinity);
}
