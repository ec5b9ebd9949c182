import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { planExact } from '../../../core/inference/exact.ts';
import { solve } from '../../../core/inference/solve.ts';
import { memory } from '../../../core/inference/sweep/kernels/memory.ts';
import { runLogSweep } from '../../../core/inference/sweep/log-sweep.ts';
import { type Step, sweepBothWays } from '../../../core/inference/sweep/passes.ts';
import { structureOf } from '../../../core/inference/sweep/scopes.ts';
import { runSweep } from '../../../core/inference/sweep/sweep.ts';
import { FindingGraph } from '../../../core/inference/sweep/timeline.ts';
import {
  allPairs,
  allPairsPosterior,
  bruteForce,
  bruteForceLogOdds,
  causes,
  largestError,
  logit,
  preciseQuickscore,
  randomProblem,
  smallProblems,
} from './references.ts';

const never = () => {};
const exact = (problem) => solve(problem, { engine: 'exact' }).probabilities;

/** Closes the findings in their own order and fixes no condition, which keeps the tables wide. */
function unplanned(problem) {
  const structure = structureOf(problem);
  const timeline = new FindingGraph(problem.present.length, structure.scopes).timeline([...problem.present.keys()]);
  return { structure, fixed: [], scopes: structure.scopes, timeline, work: timeline.work };
}

describe('the exact engine', () => {
  it('matches brute force, with zeros, ones and extreme numbers, and refuses just the impossible evidence', async () => {
    await fc.assert(
      fc.property(smallProblems, (problem) => {
        const expected = bruteForce(problem);
        if (expected) expect(largestError(exact(problem), expected)).toBeLessThan(1e-10);
        else expect(() => exact(problem)).toThrow(/finding "f\d+" cannot be present/);
      }),
      { numRuns: 1000 },
    );
  });

  it.each([1, 2, 3])('matches Quickscore at 120 digits on random network %i', (seed) => {
    const problem = randomProblem(seed, 30, 9, 0.15 * seed);
    expect(largestError(exact(problem), preciseQuickscore(problem))).toBeLessThan(1e-13);
  });

  it('gives the same answers in doubles, with scopes merged, as on logarithms', async () => {
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 8, max: 12 }),
        fc.integer({ min: 5, max: 35 }),
        (seed, findings, percent) => {
          const plan = planExact(randomProblem(seed, 70, findings, percent / 100), never)!;
          const asked = [...plan.structure.problem.logOdds.keys()];
          const [plain, logs] = [runSweep(plan, never, asked)!, runLogSweep(plan, never, asked)!];
          expect(largestError(plain.logOdds, logs.logOdds)).toBeLessThan(1e-10);
          expect(largestError(plain.logChancesWithout, logs.logChancesWithout)).toBeLessThan(1e-10);
        },
      ),
      { numRuns: 15 },
    );
  });

  it('gives the same answers as on logarithms where narrow conditions meet wide tables', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.integer({ min: 40, max: 90 }), (seed, conditions) => {
        const plan = unplanned(randomProblem(seed, conditions, 12, 0.15));
        const [plain, logs] = [runSweep(plan, never, [])!, runLogSweep(plan, never, [])!];
        expect(largestError(plain.probabilities, logs.probabilities)).toBeLessThan(1e-12);
        expect(largestError(plain.logChancesWithout, logs.logChancesWithout)).toBeLessThan(1e-10);
      }),
      { numRuns: 20, seed: 1, endOnFailure: true },
    );
  });

  it('matches brute force where conditions have many links and none is fixed', async () => {
    await fc.assert(
      fc.property(
        fc.nat(),
        fc.integer({ min: 3, max: 15 }),
        fc.integer({ min: 3, max: 9 }),
        (seed, findings, tenths) => {
          const problem = randomProblem(seed, 9, findings, tenths / 10);
          const { logOdds } = runSweep(unplanned(problem), never, [...problem.logOdds.keys()])!;
          expect(largestError(logOdds, bruteForceLogOdds(problem)!)).toBeLessThan(1e-10);
        },
      ),
      { numRuns: 60 },
    );
  });

  it.each([5, 14, 22])('is right with %i findings open at once', (findings) => {
    const probabilities = exact(allPairs(findings));
    expect(largestError(probabilities, probabilities.map(() => 0).fill(allPairsPosterior(findings)))).toBeLessThan(
      1e-12,
    );
  });

  it('solves 60 findings that all share a few conditions, by fixing those', () => {
    const problem = randomProblem(4, 9, 60, 0.8);
    expect(planExact(problem, never)!.fixed).toHaveLength(9);
    expect(largestError(exact(problem), bruteForce(problem)!)).toBeLessThan(1e-12);
  });

  it('keeps the table small on a chain of 500 findings, in any order', () => {
    const present = Array.from({ length: 500 }, (_, f) => (f * 7) % 500).map((f) =>
      causes(`f${f}`, 0.01, [
        [f, 0.5],
        [f + 1, 0.5],
      ]),
    );
    const problem = { logOdds: new Float64Array(501).fill(-3), present };
    expect(planExact(problem, never)!.timeline.peak).toBe(4);
    const probabilities = exact(problem);
    expect(largestError(probabilities, probabilities.toReversed())).toBeLessThan(1e-10);
    expect(probabilities[250]).toBeGreaterThan(0.3);
  });

  it('does not underflow on dozens of present findings with tiny leaks and strengths', () => {
    const present = Array.from({ length: 60 }, (_, f) =>
      causes(`f${f}`, 1e-15, [
        [0, 1e-12],
        [1 + (f % 3), 1e-15],
      ]),
    );
    const problem = { logOdds: Float64Array.of(-414, logit(1e-6), logit(0.01), -14), present };
    const expected = bruteForce(problem)!;
    expect(expected[0]).toBeGreaterThan(1e-7);
    expect(largestError(exact(problem), expected)).toBeLessThan(1e-10);
  });

  it('gives the priors when nothing is present', () => {
    expect([...exact({ logOdds: Float64Array.of(0, Infinity, -Infinity), present: [] })]).toEqual([0.5, 1, 0]);
  });

  it('refuses, when forced, a case that cannot fit in memory', () => {
    expect(() => exact(allPairs(40))).toThrow(/40 present findings are too entangled/);
  });
});

describe('checkpoints', () => {
  it('show each step its own table on the way back, within any room of four tables or more', async () => {
    const peak = 8;
    await fc.assert(
      fc.property(
        fc.array(fc.constantFrom(1, 2, 4, peak), { minLength: 1, maxLength: 40, size: 'max' }),
        fc.integer({ min: 4 * peak, max: 200 }),
        (sizes, room) => {
          const limit = 2 * peak + room;
          const table = (at, size) => [...memory.subarray(at, at + size)];
          const visited: number[] = [];
          const steps = sizes.map((size, index): Step => ({
            size,
            forward(from, to) {
              const end = to + (sizes[index + 1] ?? 1);
              expect(end).toBeLessThanOrEqual(limit);
              memory.fill(NaN, to, end).fill(Math.max(...table(from, size)) + 1, to, end);
            },
            backward(from, _weights, spare) {
              memory.fill(NaN, spare, spare + (sizes[index + 1] ?? 1));
              visited.push(Math.max(...table(from, size)));
            },
          }));
          memory.fill(0, 2 * peak, 3 * peak);
          sweepBothWays(steps, 2 * peak, { peak, weights: 0, spare: peak, limit, poll: never });
          expect(visited).toEqual([...sizes.keys()].reverse());
        },
      ),
    );
  });

  it.each([
    [300, 24, 2.2],
    [300, 12, 3.2],
    [100, 6, 5],
  ])('run %i steps in the room of %i tables at most %i times each, on average', (count, tables, most) => {
    let runs = 0;
    const steps = Array.from({ length: count }, (): Step => ({ size: 1, forward: () => runs++, backward: never }));
    sweepBothWays(steps, 2, { peak: 1, weights: 0, spare: 1, limit: 2 + tables, poll: never });
    expect(runs / count).toBeLessThanOrEqual(most);
  });
});

describe('the textbook engine', () => {
  it('is right on a few findings and ruined by cancellation on more', () => {
    const error = (problem) => largestError(solve(problem, { engine: 'textbook' }).probabilities, exact(problem));
    expect(error(randomProblem(1, 30, 3, 0.3))).toBeLessThan(1e-7);
    expect(error(randomProblem(1, 30, 14, 0.1))).not.toBeLessThan(0.01);
  });

  it('refuses a case that would take hours', () => {
    expect(() => solve(allPairs(31), { engine: 'textbook' })).toThrow(/at most 30/);
  });
});
