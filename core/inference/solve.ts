import { InputError } from '../errors.ts';
import { Cancelled, pollFor } from './cancellation.ts';
import { runExact } from './exact.ts';
import { assertPossible } from './possible.ts';
import type { Posteriors, Problem } from './problem.ts';
import { planSweep } from './sweep/plan.ts';
import { structureOf } from './sweep/scopes.ts';
import { textbookPosteriors } from './textbook.ts';

export { Cancelled };

export interface SolveOptions {
  readonly engine?: 'auto' | 'exact' | 'sampler' | 'textbook';
  readonly isCancelled?: () => boolean;
  readonly onEstimate?: (estimate: Posteriors) => void;
  readonly start?: Float64Array;
}

export function solve(problem: Problem, options: SolveOptions = {}): Posteriors {
  assertPossible(problem);
  const poll = pollFor(options.isCancelled);
  if (options.engine === 'textbook') return { engine: 'textbook', probabilities: textbookPosteriors(problem, poll) };
  const plan = planSweep(structureOf(problem));
  const answer = plan && runExact(plan, poll);
  if (!answer) throw new InputError('Too many present findings for an exact answer');
  return { engine: 'exact', probabilities: answer.probabilities };
}
