import { InputError } from '../errors.ts';
import { withAtLeastOne } from './at-least-one.ts';
import { Cancelled, pollFor } from './cancellation.ts';
import { planExact, runExact } from './exact.ts';
import { assertPossible } from './possible.ts';
import type { Posteriors, Problem } from './problem.ts';
import { estimates } from './sampler/sample.ts';
import { textbookPosteriors } from './textbook.ts';

export { Cancelled };

export interface SolveOptions {
  /** `auto`, the default, is exact within the budget and samples past it. */
  readonly engine?: 'auto' | 'exact' | 'sampler' | 'textbook';
  /** Once it is true, `solve` throws `Cancelled` within 10 ms. */
  readonly isCancelled?: () => boolean;
  /** Gets sampled estimates while the answer takes long: the first within 50 ms. */
  readonly onEstimate?: (estimate: Posteriors) => void;
  /** A guess at the posteriors, for the sampler to start from. */
  readonly start?: Float64Array;
}

/** Work as `sweep/costs.ts` counts it: about 25 ms; about a second; and the most that `auto` spends on a sweep. */
const PROMPT_WORK = 2e7;
const LONG_WORK = 1e9;
const EXACT_BUDGET = 2e9;

/** Ahead of a long sweep, the sampler gets this many rounds. They add a tenth at most to the wait. */
const ROUNDS_BEFORE_LONG_SWEEP = 3;

/** The posterior of every condition. The same problem and options always give the same result. */
export function solve(given: Problem, options: SolveOptions = {}): Posteriors {
  const problem = withAtLeastOne(given);
  const { engine = 'auto', onEstimate, start } = options;
  const poll = pollFor(options.isCancelled);
  assertPossible(problem);
  poll();
  if (engine === 'textbook') return { engine, probabilities: textbookPosteriors(problem, poll) };

  const plan = engine === 'sampler' ? undefined : planExact(problem, poll);
  if (plan && (engine === 'exact' || plan.work <= EXACT_BUDGET)) {
    if (engine === 'auto' && onEstimate && plan.work > PROMPT_WORK) {
      const rounds = plan.work > LONG_WORK ? ROUNDS_BEFORE_LONG_SWEEP : 1;
      for (const estimate of estimates(problem, poll, start).take(rounds)) onEstimate(estimate);
    }
    const answer = runExact(plan, poll);
    if (answer) return { engine: 'exact', probabilities: answer.probabilities };
  }
  if (engine === 'exact') {
    throw new InputError(
      `These ${given.present.length} present findings are too entangled for the exact engine; use auto`,
    );
  }

  const all: Posteriors[] = [];
  for (const estimate of estimates(problem, poll, start)) {
    all.push(estimate);
    onEstimate?.(estimate);
  }
  return all[all.length - 1];
}
