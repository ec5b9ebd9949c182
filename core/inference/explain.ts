import { Cancelled } from './cancellation.ts';
import { exactLogOdds } from './exact.ts';
import type { Problem } from './problem.ts';
import type { SolveOptions } from './solve.ts';

export function logOddsUnder(
  _problem: Problem,
  variants: readonly Problem[],
  conditions: readonly number[],
  options: Pick<SolveOptions, 'isCancelled' | 'start'> = {},
): Float64Array[] {
  return variants.map((variant) => {
    const logOdds = exactLogOdds(variant, () => {
      if (options.isCancelled?.()) throw new Cancelled();
    });
    return Float64Array.from(conditions, (condition) => logOdds[condition]);
  });
}
