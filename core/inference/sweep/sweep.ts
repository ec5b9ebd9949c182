import type { Poll } from '../cancellation.ts';
import { compile } from './compile.ts';
import { memory } from './kernels.ts';
import { sweepBothWays } from './passes.ts';
import type { Plan } from './plan.ts';
import { chanceOfAbsence, type Sweep } from './steps.ts';

export interface ExactAnswer {
  readonly probabilities: Float64Array;
  /** Accurate also where the probability rounds to 0 or 1. */
  logOdds(condition: number): number;
  /** The log of the chance of all present findings but this one, given the absent ones. */
  logChanceWithout(finding: number): number;
}

/**
 * No table entry or weight exceeds 1, so all that underflow can lose is about 1e-308 an operation. While the evidence
 * is at least this likely, that is far below rounding.
 */
const SMALLEST_EVIDENCE = 1e-250;

/** All tables are kept up to this many entries (64 MB), and past it only some checkpoints. */
const KEPT_ENTRIES = 2 ** 23;
const KEPT_TABLES = 6;

/** Runs a plan in plain doubles. Gives nothing if the evidence is too unlikely for them. */
export function runSweep(plan: Plan, poll: Poll): ExactAnswer | undefined {
  const { structure, fixed } = plan;
  const { logOdds, present } = structure.problem;
  const count = logOdds.length;
  const against = new Float64Array(count);
  for (let condition = 0; condition < count; condition++) against[condition] = Math.exp(-logOdds[condition]);
  const likelihoods = new Float64Array(2 * count);
  const withoutFinding = new Array<number>(present.length).fill(-0);
  const starts = fixed.length > 0 ? structure.starts.slice() : structure.starts;
  for (const condition of fixed) starts[condition] = 0;
  const sweep: Sweep = {
    present,
    starts,
    strengths: structure.strengths,
    against,
    likelihoods,
    withoutFinding,
    poll,
    free: 0,
  };

  const evidence = fixed.length > 0 ? sweepEachState(plan, sweep) : sweepOnce(plan, sweep, 1);
  if (evidence < SMALLEST_EVIDENCE) return undefined;

  const probabilities = against;
  for (let condition = 0; condition < count; condition++) {
    const given = likelihoods[2 * condition + 1];
    probabilities[condition] =
      given > 0 ? given / (given + against[condition] * likelihoods[2 * condition]) : 1 / (1 + against[condition]);
  }
  return {
    probabilities,
    logOdds(condition) {
      const given = likelihoods[2 * condition + 1];
      return logOdds[condition] + (given > 0 ? Math.log(given / likelihoods[2 * condition]) : 0);
    },
    logChanceWithout: (finding) => Math.log(withoutFinding[finding]),
  };
}

/** Adds up the sweeps for all states of the fixed conditions, each weighted by its prior chance. */
function sweepEachState(plan: Plan, sweep: Sweep): number {
  const { fixed } = plan;
  const odds = fixed.map((condition) => sweep.against[condition]);
  const chances = odds.map((against) => [chanceOfAbsence(against), 1 / (1 + against)]);
  const likelihoods = fixed.map(() => [0, 0]);
  let evidence = 0;
  for (let state = 0; state < 1 << fixed.length; state++) {
    const priorWithout = (omitted: number): number =>
      chances.reduce((prior, chance, place) => (place === omitted ? prior : prior * chance[(state >> place) & 1]), 1);
    fixed.forEach((condition, place) => (sweep.against[condition] = (state >> place) & 1 ? 0 : Infinity));
    const prior = priorWithout(-1);
    const chance = sweepOnce(plan, sweep, prior);
    evidence += prior * chance;
    likelihoods.forEach((pair, place) => (pair[(state >> place) & 1] += priorWithout(place) * chance));
  }
  fixed.forEach((condition, place) => {
    sweep.against[condition] = odds[place];
    sweep.likelihoods.set(likelihoods[place], 2 * condition);
  });
  return evidence;
}

/** Gives the chance of the present findings, and adds the results, times `weight`, to those in `sweep`. */
function sweepOnce(plan: Plan, sweep: Sweep, weight: number): number {
  sweep.free = 0;
  const steps = compile(plan, sweep);
  const peak = plan.timeline.peak | 0;
  const weights = sweep.free;
  const first = weights + 2 * peak;
  const limit = Math.min(memory.length, first + Math.max(KEPT_ENTRIES, KEPT_TABLES * peak));
  let chance = 0;
  memory[first] = 1;
  sweepBothWays(steps, first, { peak, weights, spare: weights + peak, limit, poll: sweep.poll }, (last) => {
    chance = memory[last];
    memory[weights] = weight;
  });
  return chance;
}
