import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { logOddsUnder } from '../../../core/inference/explain.ts';
import type { Problem } from '../../../core/inference/problem.ts';
import { Cancelled } from '../../../core/inference/solve.ts';
import { allPairs, bruteForceLogOdds, causes, largestError, randomProblem } from './references.ts';

/** The problem itself, each finding dropped, one replaced, and changed odds alone and with a dropped finding. */
function variantsOf(problem: Problem): Problem[] {
  const { logOdds, present } = problem;
  const shifted = logOdds.map((value, condition) => value + (condition % 3 === 0 ? 1 : 0));
  return [
    problem,
    ...present.map((_, finding) => ({ logOdds, present: present.toSpliced(finding, 1) })),
    {
      logOdds,
      present: present.with(0, { ...present[0], leak: 0.05, strengths: present[0].strengths.map(Math.sqrt) }),
    },
    { logOdds: shifted, present },
    { logOdds: shifted, present: present.slice(1) },
  ];
}

const expectedFor = (variants: Problem[], conditions: number[]) =>
  variants.map((variant) => bruteForceLogOdds(variant)!).flatMap((logOdds) => conditions.map((c) => logOdds[c]));
const flat = (results: Float64Array[]) => results.flatMap((values) => [...values]);

describe('logOddsUnder', () => {
  it('matches brute force, whether few conditions share their sweeps or many do not', async () => {
    await fc.assert(
      fc.property(fc.nat(), fc.subarray([0, 1, 2, 3, 4, 5], { minLength: 1 }), (seed, conditions) => {
        const problem = randomProblem(seed, 6, 10, 0.4);
        const variants = variantsOf(problem);
        expect(
          largestError(flat(logOddsUnder(problem, variants, conditions)), expectedFor(variants, conditions)),
        ).toBeLessThan(1e-9);
      }),
      { numRuns: 60 },
    );
  });

  it.each([[[0]], [[1]], [[2]], [[0, 1, 2]]])(
    'stays accurate where the probability of %j rounds to 0 or 1',
    (conditions) => {
      const present = Array.from({ length: 8 }, (_, f) =>
        causes(
          `f${f}`,
          f === 0 ? 0 : 1e-9,
          f === 0
            ? [[0, 0.5]]
            : [
                [0, 0.5],
                [1, 0.5],
              ],
        ),
      );
      const problem = { logOdds: Float64Array.of(-5, -800, -Infinity), present };
      const variants = variantsOf(problem);
      expect(
        largestError(flat(logOddsUnder(problem, variants, conditions)), expectedFor(variants, conditions)),
      ).toBeLessThan(1e-9);
    },
  );

  it('comes close by sampling', () => {
    const problem = randomProblem(3, 8, 10, 0.3);
    const [variants, conditions] = [variantsOf(problem), [...problem.logOdds.keys()]];
    const results = flat(logOddsUnder(problem, variants, conditions, { engine: 'sampler' }));
    // Sampled log-odds are rough once the probability is past 90%.
    const capped = (values: number[]) => values.map((value) => Math.min(value, 2.5));
    expect(largestError(capped(results), capped(expectedFor(variants, conditions)))).toBeLessThan(0.3);
  });

  it('samples afresh for a variant that allows a condition which was ruled out', () => {
    const present = [
      causes('a', 0.01, [
        [0, 0.5],
        [1, 0.5],
      ]),
    ];
    const [problem, variant] = [-Infinity, -2].map((value) => ({ logOdds: Float64Array.of(-2, value), present }));
    const results = flat(logOddsUnder(problem, [variant], [0, 1], { engine: 'sampler' }));
    expect(largestError(results, expectedFor([variant], [0, 1]))).toBeLessThan(0.05);
  });

  it('works past the budget: a condition falls without a finding of its own, and barely moves without another', () => {
    const problem = allPairs(40);
    const [base, own, , other] = flat(logOddsUnder(problem, variantsOf(problem), [0]));
    expect(base - own).toBeGreaterThan(0.5);
    expect(Math.abs(base - other)).toBeLessThan(0.1);
  });

  it('can be cancelled', () => {
    const problem = allPairs(10);
    expect(() => logOddsUnder(problem, [problem], [0], { isCancelled: () => true })).toThrow(Cancelled);
  });
});
