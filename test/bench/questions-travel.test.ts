import { expect, it } from 'vitest';
import { excessTravel } from '../../bench/questions/travel.ts';

it.each([
  [[[0], [0], [], [0]], 0],
  [[[0], [1], [1], [2]], 0],
  [[[0], [1], [0], [1]], 2],
  [[[0], [1], [0, 1]], 0.5],
])('finds that the path %j is %f longer than the shortest', (path, excess) => {
  expect(excessTravel(path)).toBeCloseTo(excess, 12);
});
