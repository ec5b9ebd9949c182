import type { Poll } from './cancellation.ts';
import type { Problem } from './problem.ts';
import { runLogSweep } from './sweep/log-sweep.ts';
import { closingOrderOf, type Plan, planSweep } from './sweep/plan.ts';
import { structureOf } from './sweep/scopes.ts';
import { type ExactAnswer, runSweep } from './sweep/sweep.ts';

/** A few minutes. */
const MAX_WORK = 1e11;

/** Gives nothing if no plan fits in memory and time. `like`, the plan of a near problem, spares most of the search. */
export function planExact(problem: Problem, poll: Poll, like?: Plan): Plan | undefined {
  const plan = planSweep(structureOf(problem), poll, like && closingOrderLike(like, problem));
  return plan && plan.work <= MAX_WORK ? plan : undefined;
}

function closingOrderLike({ structure, timeline }: Plan, { present }: Problem): number[] {
  const turnOf = new Map(
    closingOrderOf(timeline).map((finding, turn) => [structure.problem.present[finding].id, turn]),
  );
  const turns = present.map(({ id }) => turnOf.get(id) ?? turnOf.size);
  return [...present.keys()].sort((a, b) => turns[a] - turns[b]);
}

/** Gives nothing only where the evidence is both less likely than 1e-250 and too tangled for the sweep on logarithms. */
export function runExact(plan: Plan, poll: Poll, asked: readonly number[] = []): ExactAnswer | undefined {
  return runSweep(plan, poll, asked) ?? runLogSweep(plan, poll, asked);
}
