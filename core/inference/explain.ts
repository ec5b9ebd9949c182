import { withAtLeastOne } from './at-least-one.ts';
import { type Poll, pollFor } from './cancellation.ts';
import { planExact, runExact } from './exact.ts';
import { assertPossible } from './possible.ts';
import type { Problem } from './problem.ts';
import { reweightedLogOdds } from './sampler/reweight.ts';
import { estimates } from './sampler/sample.ts';
import type { SolveOptions } from './solve.ts';
import type { Plan } from './sweep/plan.ts';

export interface ExplainOptions extends Pick<SolveOptions, 'isCancelled' | 'start'> {
  /** `auto`, the default, is exact if all variants together are within the budget. */
  readonly engine?: 'auto' | 'sampler';
}

/** The most work for all variants together, about a second. */
const EXACT_BUDGET = 6e8;

/**
 * For each variant, the posterior log-odds of the given conditions. A variant is the problem with one piece of evidence
 * left out: it shares the other `Causes` by identity. To compare with the problem itself, pass it as a variant too;
 * sampled results then share their noise, and it cancels.
 */
export function logOddsUnder(
  given: Problem,
  givenVariants: readonly Problem[],
  conditions: readonly number[],
  options: ExplainOptions = {},
): Float64Array[] {
  const poll = pollFor(options.isCancelled);
  const [problem, ...variants] = [given, ...givenVariants].map(withAtLeastOne);
  [problem, ...variants].forEach(assertPossible);
  const plan = options.engine === 'sampler' ? undefined : planExact(problem, poll);
  const exact = plan && exactLogOdds(plan, variants, conditions, poll);
  if (exact) return exact;

  const [base, ...results] = reweightedLogOdds(problem, [problem, ...variants], conditions, poll, options.start);
  const answer = plan && plan.work <= EXACT_BUDGET ? runExact(plan, poll, conditions) : undefined;
  // Where the problem itself can be solved exactly, the sampler supplies only the differences.
  const shifts = conditions.map((_, place) => (answer && base ? answer.logOdds[place] - base[place] : 0));
  return variants.map(
    (variant, index) =>
      results[index]?.map((value, place) => (Number.isFinite(shifts[place]) ? value + shifts[place] : value)) ??
      sampledLogOdds(variant, conditions, poll),
  );
}

function exactLogOdds(
  plan: Plan,
  variants: readonly Problem[],
  conditions: readonly number[],
  poll: Poll,
): Float64Array[] | undefined {
  const { problem } = plan.structure;
  const dropped = variants.map((variant) => droppedFinding(problem, variant));
  // Dropping a finding about halves a sweep, so two sweeps for a condition cost as much as four such variants.
  const isShared = 4 * conditions.length < dropped.filter((finding) => finding >= 0).length;
  let work = isShared ? 2 * conditions.length * plan.work : 0;
  const plans: (Plan | undefined)[] = [];
  for (const [index, variant] of variants.entries()) {
    if (isShared && dropped[index] >= 0) continue;
    const own = planExact(variant, poll, plan);
    work += own?.work ?? Infinity;
    if (work > EXACT_BUDGET) return undefined;
    plans[index] = own;
  }
  if (work > EXACT_BUDGET) return undefined;

  const shared = isShared ? conditions.map((condition) => logOddsWithoutEach(plan, condition, poll)) : [];
  const results = variants.map((_, index) => {
    const own = plans[index];
    const answer = own && runExact(own, poll, conditions);
    return Float64Array.from(
      conditions,
      (_, place) => (own ? answer?.logOdds[place] : shared[place]?.[dropped[index]]) ?? NaN,
    );
  });
  return results.some((values) => values.some(Number.isNaN)) ? undefined : results;
}

/** The place of the present finding whose loss is the variant's only difference, or −1. */
function droppedFinding({ logOdds, present }: Problem, variant: Problem): number {
  const kept = new Set(variant.present);
  const isOneShort =
    kept.size === present.length - 1 && present.filter((causes) => kept.has(causes)).length === kept.size;
  return isOneShort && logOdds.every((value, condition) => value === variant.logOdds[condition])
    ? present.findIndex((causes) => !kept.has(causes))
    : -1;
}

/**
 * A sweep gives the chance of the evidence without each finding in turn. So one with the condition present and one with
 * it absent give its likelihood ratio under every such loss.
 */
function logOddsWithoutEach(plan: Plan, condition: number, poll: Poll): number[] | undefined {
  const { logOdds, present } = plan.structure.problem;
  const prior = logOdds[condition];
  if (!Number.isFinite(prior)) return present.map(() => prior);
  const [given, without] = [Infinity, -Infinity].map((state) => {
    const own = planExact({ logOdds: logOdds.with(condition, state), present }, poll, plan);
    return own && runExact(own, poll);
  });
  return (
    given &&
    without &&
    present.map((_, finding) => prior + given.logChancesWithout[finding] - without.logChancesWithout[finding])
  );
}

function sampledLogOdds(problem: Problem, conditions: readonly number[], poll: Poll): Float64Array {
  const [{ probabilities }] = estimates(problem, poll);
  return Float64Array.from(conditions, (condition) =>
    Math.max(problem.logOdds[condition], Math.log(probabilities[condition] / (1 - probabilities[condition]))),
  );
}
