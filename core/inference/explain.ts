import { pollFor } from './cancellation.ts';
import { runExact } from './exact.ts';
import { planSweep } from './sweep/plan.ts';
import { structureOf } from './sweep/scopes.ts';
import type { Problem } from './problem.ts';
import type { SolveOptions } from './solve.ts';

export function logOddsUnder(
  _problem: Problem,
  variants: readonly Problem[],
  conditions: readonly number[],
  options: Pick<SolveOptions, 'isCancelled' | 'start'> = {},
): Float64Array[] {
  return variants.map((variant) => {
    const plan = planSweep(structureOf(variant));
    const answer = plan && runExact(plan, pollFor(options.isCancelled));
    return Float64Array.from(conditions, (condition) => answer?.logOdds(condition) ?? NaN);
  });
}
