import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRandom, shuffled, weightedIndex } from '../../core/random.ts';

it('repeats for a seed, and spreads the first numbers of neighbouring seeds', () => {
  expect(Array.from({ length: 5 }, createRandom(3))).toEqual(Array.from({ length: 5 }, createRandom(3)));
  expect(new Set(Array.from({ length: 200 }, (_, seed) => Math.floor(10 * createRandom(seed)()))).size).toBe(10);
});

it('draws an index in proportion to its weight, and never one of weight 0', () => {
  const random = createRandom(1);
  const counts = [0, 0, 0, 0, 0];
  for (let draw = 0; draw < 10_000; draw++) counts[weightedIndex(random, [0, 3, 0, 1, 0])]++;
  expect(counts.map((count) => count / 10_000)).toEqual([0, expect.closeTo(0.75, 1), 0, expect.closeTo(0.25, 1), 0]);
});

it('shuffles without losing an item', async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.array(fc.nat()), (seed, items) => {
      expect(shuffled(createRandom(seed), items).sort()).toEqual(items.toSorted());
    }),
  );
  expect(new Set(Array.from({ length: 100 }, (_, seed) => shuffled(createRandom(seed), [1, 2, 3]).join())).size).toBe(
    6,
  );
});
