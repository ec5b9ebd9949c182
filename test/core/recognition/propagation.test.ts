import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toProblem } from '../../../core/inference/network.ts';
import { solve } from '../../../core/inference/solve.ts';
import { largestError } from '../../../core/recognition/metrics.ts';
import { sigmoid } from '../../../core/recognition/probability.ts';
import { GROUP_SIZE, groupFindings } from '../../../core/recognition/shared-cell/grouping.ts';
import { eachAlone, propagate } from '../../../core/recognition/shared-cell/propagation.ts';
import { rivalryOf } from '../../../core/recognition/shared-cell/rivalry.ts';
import { shortlist } from '../../../core/recognition/shared-cell/shortlist.ts';
import { problems, tinyNetwork, unseenProblems } from './fixtures.ts';

const errorOf = (problem, grouping, options) =>
  largestError(solve(problem).probabilities, propagate(problem, grouping, options).logOdds.map(sigmoid));

test('one group, with no condition pooled, is exact', async () => {
  await fc.assert(
    fc.property(problems(GROUP_SIZE), (problem) => {
      expect(errorOf(problem, [eachAlone(problem).flat()], { rounds: 1, contending: -Infinity })).toBeLessThan(1e-9);
    }),
  );
});

test('pooling the unlikely conditions costs little', () => {
  for (const problem of unseenProblems(10, GROUP_SIZE)) {
    expect(errorOf(problem, [eachAlone(problem).flat()], { rounds: 4 })).toBeLessThan(0.005);
  }
});

test('loopy belief propagation is exact where there is no loop', () => {
  const problem = toProblem(tinyNetwork, ['f0', 'f2', 'f8'], ['f1']);
  expect(errorOf(problem, eachAlone(problem), { rounds: 30, contending: -Infinity })).toBeLessThan(1e-9);
});

test('grouping puts every finding in one group of limited size', async () => {
  await fc.assert(
    fc.property(problems(20), (problem) => {
      const grouping = groupFindings(shortlist(problem, problem.logOdds, 8));
      expect(grouping.flat().sort((a, b) => a - b)).toEqual(eachAlone(problem).flat());
      for (const group of grouping) expect(group.length).toBeLessThanOrEqual(GROUP_SIZE);
    }),
  );
});

test('the loop shift undoes the double counting between two rivals', () => {
  const shared = (id) => ({ id, leak: 0.02, conditions: Int32Array.of(0, 1), strengths: Float64Array.of(0.5, 0.4) });
  const problem = { logOdds: Float64Array.of(-3, -3), present: [shared('a'), shared('b')] };
  const { logOdds, factors } = propagate(problem, eachAlone(problem), { rounds: 80, contending: -Infinity });
  const { coupling, loopShift } = rivalryOf(factors, shortlist(problem, logOdds, 2));
  const exact = solve(problem).probabilities;
  expect(coupling[1]).toBeLessThan(0);
  expect(largestError(exact, logOdds.map(sigmoid))).toBeGreaterThan(0.01);
  expect(sigmoid(logOdds[0] + loopShift[1])).toBeCloseTo(exact[0], 5);
  expect(sigmoid(logOdds[1] + loopShift[2])).toBeCloseTo(exact[1], 5);
});
