import type { Poll } from './cancellation.ts';
import { runLogSweep } from './sweep/log-sweep.ts';
import type { Plan } from './sweep/plan.ts';
import { type ExactAnswer, runSweep } from './sweep/sweep.ts';

/** Gives nothing only where the evidence is both less likely than 1e-250 and too tangled for the sweep on logarithms. */
export function runExact(plan: Plan, poll: Poll): ExactAnswer | undefined {
  return runSweep(plan, poll) ?? runLogSweep(plan, poll);
}
