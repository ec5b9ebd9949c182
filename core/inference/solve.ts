import { Cancelled } from './cancellation.ts';
import { exactLogOdds } from './exact.ts';
import type { Posteriors, Problem } from './problem.ts';

export { Cancelled };

export interface SolveOptions {
  readonly engine?: 'auto' | 'exact' | 'sampler' | 'textbook';
  readonly isCancelled?: () => boolean;
  readonly onEstimate?: (estimate: Posteriors) => void;
  readonly start?: Float64Array;
}

export function solve(problem: Problem, options: SolveOptions = {}): Posteriors {
  const logOdds = exactLogOdds(problem, () => {
    if (options.isCancelled?.()) throw new Cancelled();
  });
  return { engine: 'exact', probabilities: logOdds.map((value) => 1 / (1 + Math.exp(-value))) };
}
