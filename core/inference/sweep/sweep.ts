import type { Poll } from '../cancellation.ts';
import { probabilitiesOf, probabilityOf } from '../log-space.ts';
import { compile } from './compile.ts';
import { memory } from './kernels/memory.ts';
import { spanOf, sweepBothWays } from './passes.ts';
import type { Plan } from './plan.ts';
import type { Sweep } from './steps.ts';

export interface ExactAnswer {
  readonly probabilities: Float64Array;
  /** Of the conditions that were asked about. Accurate also where the probability rounds to 0 or 1. */
  readonly logOdds: readonly number[];
  /** For each present finding, the log of the chance of all the others, given the absent ones. */
  readonly logChancesWithout: readonly number[];
}

/**
 * No table entry or weight exceeds 1, so all that underflow can lose is about 1e-308 an operation. While the evidence
 * is at least this likely, that is far below rounding.
 */
const SMALLEST_EVIDENCE = 1e-250;

/** The room for tables is the larger of these, 64 MB and 24 of the widest, as far as `memory` goes. */
const KEPT_ENTRIES = 2 ** 23;
const KEPT_TABLES = 24;

/** Runs a plan in plain doubles. Gives nothing if the evidence is too unlikely for them. */
export function runSweep(plan: Plan, poll: Poll, asked: readonly number[]): ExactAnswer | undefined {
  const { structure, fixed } = plan;
  const { problem, strengths } = structure;
  const { logOdds, present } = problem;
  const chances = probabilitiesOf(logOdds);
  memory.fill(0, 0, 2 * logOdds.length);
  const withoutFinding = new Array<number>(present.length).fill(-0);
  const starts = fixed.length > 0 ? structure.starts.slice() : structure.starts;
  for (const condition of fixed) starts[condition] = 0;
  const sweep: Sweep = { problem, starts, strengths, chances, withoutFinding, poll, free: 0 };

  const evidence = fixed.length > 0 ? sweepEachState(plan, sweep) : sweepOnce(plan, sweep, 1);
  if (!(evidence >= SMALLEST_EVIDENCE)) return undefined;
  // A condition never makes the evidence less likely, so only one without links is left at 0. It keeps its chance.
  const scale = 1 / evidence;
  for (let condition = 0; condition < chances.length; condition++) {
    const given = memory[2 * condition + 1];
    if (chances[condition] < 1) chances[condition] = Math.min(1, chances[condition] * (given * scale + +(given === 0)));
  }
  function logOddsOf(condition: number): number {
    const [prior, without, given] = [logOdds[condition], memory[2 * condition], memory[2 * condition + 1]];
    return given > 0 && Number.isFinite(prior) ? prior + Math.log(given / without) : prior;
  }
  return {
    probabilities: chances,
    logOdds: asked.map(logOddsOf),
    logChancesWithout: withoutFinding.map(Math.log),
  };
}

/** Adds up the sweeps for all states of the fixed conditions, each weighted by its prior chance. */
function sweepEachState(plan: Plan, sweep: Sweep): number {
  const { fixed } = plan;
  const { logOdds } = sweep.problem;
  const priors = fixed.map((condition) => [probabilityOf(-logOdds[condition]), probabilityOf(logOdds[condition])]);
  const likelihoods = fixed.map(() => [0, 0]);
  let evidence = 0;
  for (let state = 0; state < 1 << fixed.length; state++) {
    const priorWithout = (omitted: number): number =>
      priors.reduce((product, pair, place) => (place === omitted ? product : product * pair[(state >> place) & 1]), 1);
    fixed.forEach((condition, place) => (sweep.chances[condition] = (state >> place) & 1));
    const prior = priorWithout(-1);
    const chance = sweepOnce(plan, sweep, prior);
    evidence += prior * chance;
    likelihoods.forEach((pair, place) => (pair[(state >> place) & 1] += priorWithout(place) * chance));
  }
  fixed.forEach((condition, place) => {
    sweep.chances[condition] = priors[place][1];
    memory.set(likelihoods[place], 2 * condition);
  });
  return evidence;
}

/** Gives the chance of the present findings, and adds the results, times `weight`, to those so far. NaN if out of room. */
function sweepOnce(plan: Plan, sweep: Sweep, weight: number): number {
  sweep.free = 2 * sweep.chances.length;
  const steps = compile(plan, sweep);
  const peak = spanOf(plan.timeline.peak | 0);
  const weights = sweep.free;
  const first = weights + 2 * peak;
  const limit = Math.min(memory.length, first + Math.max(KEPT_ENTRIES, KEPT_TABLES * peak));
  if (first + 4 * peak > limit) return NaN;
  let chance = 0;
  memory[first] = 1;
  sweepBothWays(steps, first, { peak, weights, spare: weights + peak, limit, poll: sweep.poll }, (last) => {
    chance = memory[last];
    memory[weights] = weight;
  });
  return chance;
}
