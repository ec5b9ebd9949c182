import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { Posteriors } from '../../../core/inference/problem.ts';
import { estimates } from '../../../core/inference/sampler/sample.ts';
import { Cancelled, solve } from '../../../core/inference/solve.ts';
import { warmUp } from '../../../core/inference/warm-up.ts';
import {
  allPairs,
  allPairsPosterior,
  bruteForce,
  causes,
  largestError,
  randomProblem,
  smallProblems,
} from './references.ts';

const firstEstimate = (problem, start?) => estimates(problem, () => {}, start).next().value as Posteriors;

function solveWatching(problem, options = {}) {
  const seen: Posteriors[] = [];
  return { seen, result: solve(problem, { ...options, onEstimate: (estimate) => seen.push(estimate) }) };
}

describe('auto', () => {
  it('answers a cheap case exactly and at once', () => {
    expect(solveWatching(allPairs(8))).toMatchObject({ seen: [], result: { engine: 'exact' } });
  });

  it('gives one estimate ahead of a slow exact answer', () => {
    const { seen, result } = solveWatching(allPairs(22));
    expect([...seen, result].map(({ engine }) => engine)).toEqual(['sampler', 'exact']);
    expect(result.probabilities).toEqual(solve(allPairs(22)).probabilities);
  });

  it('refines the estimate ahead of a long sweep', () => {
    const margins: number[] = [];
    const onEstimate = (estimate: Posteriors) => margins.push(Math.max(...estimate.margins!));
    expect(() => solve(allPairs(24), { onEstimate, isCancelled: () => margins.length === 3 })).toThrow(Cancelled);
    expect(margins[2]).toBeLessThan(margins[0]);
  });

  it('samples past the budget, with margins that shrink and hold the truth', () => {
    const { seen, result } = solveWatching(allPairs(40));
    expect(result.engine).toBe('sampler');
    expect(Math.max(...result.margins!)).toBeLessThan(Math.max(...seen[0].margins!) / 3);
    const truth = allPairsPosterior(40);
    const covered = result.probabilities.filter((p, c) => Math.abs(p - truth) <= result.margins![c]);
    expect(covered.length / result.probabilities.length).toBeGreaterThan(0.9);
    expect(Math.max(...result.margins!)).toBeLessThan(0.02);
  });

  it('gives the same answer after a warm-up', () => {
    const before = solve(allPairs(9));
    warmUp();
    expect(solve(allPairs(9))).toEqual(before);
  });
});

describe('a patient known to have some condition', () => {
  it.each(['exact', 'sampler'] as const)('has the state with none ruled out (%s)', (engine) => {
    const problem = { logOdds: Float64Array.of(0, 0), present: [causes('f', 0.5, [[0, 1]])], atLeastOne: true };
    // The states 10, 01 and 11 weigh 1, 0.5 and 1.
    expect(largestError(solve(problem, { engine }).probabilities, [0.8, 0.6])).toBeLessThan(
      engine === 'exact' ? 1e-14 : 0.005,
    );
  });
});

describe('cancellation', () => {
  it.each(['exact', 'sampler', 'textbook'] as const)(
    'stops %s at its next poll, and spoils no later answer',
    (engine) => {
      const problem = allPairs(16);
      let polls = 0;
      expect(() => solve(problem, { engine, isCancelled: () => ++polls > 100 })).toThrow(Cancelled);
      expect(polls).toBe(101);
      expect(solve(problem).probabilities[0]).toBeCloseTo(allPairsPosterior(16), 12);
    },
  );
});

describe('the sampler', () => {
  it('is within 0.02 of the exact answer on 20 findings', () => {
    const problem = randomProblem(5, 200, 20, 0.08);
    expect(
      largestError(solve(problem, { engine: 'sampler' }).probabilities, solve(problem).probabilities),
    ).toBeLessThan(0.02);
  });

  it('gives probabilities and margins on any possible evidence, and nearly always the right ones', async () => {
    const errors: number[] = [];
    await fc.assert(
      fc.property(smallProblems, (problem) => {
        const expected = bruteForce(problem);
        fc.pre(expected !== undefined);
        const { probabilities, margins } = firstEstimate(problem);
        expect([...probabilities, ...margins!].every((value) => value >= 0 && value <= 1)).toBe(true);
        errors.push(largestError(probabilities, expected!));
      }),
      { numRuns: 100 },
    );
    expect(errors.filter((error) => error > 0.05).length).toBeLessThanOrEqual(2);
  });

  it('weighs rival explanations that no single flip connects', () => {
    const present = Array.from({ length: 20 }, (_, f) =>
      causes(`f${f}`, 1e-6, [
        [0, 0.9],
        [1, 0.9],
      ]),
    );
    const { probabilities } = firstEstimate({ logOdds: Float64Array.of(-30, -30 + Math.log(3)), present });
    expect(largestError(probabilities, [0.25, 0.75])).toBeLessThan(0.01);
  });

  it('weighs one condition against two that share its findings between them', () => {
    const present = Array.from({ length: 20 }, (_, f) =>
      causes(`f${f}`, 1e-4, [
        [0, 0.9],
        [1 + (f % 2), 0.9],
      ]),
    );
    const problem = { logOdds: Float64Array.of(-24, -12, -12), present };
    expect(largestError(solve(problem, { engine: 'sampler' }).probabilities, bruteForce(problem)!)).toBeLessThan(0.02);
  });

  it('recovers from a wrong start', () => {
    const problem = randomProblem(6, 12, 15, 0.3);
    const truth = bruteForce(problem)!;
    expect(
      largestError(
        firstEstimate(
          problem,
          truth.map((p) => 1 - p),
        ).probabilities,
        truth,
      ),
    ).toBeLessThan(0.05);
  });

  it('repeats, in whatever order the findings came', () => {
    const problem = randomProblem(7, 50, 12, 0.2);
    expect(firstEstimate({ ...problem, present: problem.present.toReversed() })).toEqual(firstEstimate(problem));
  });
});
