import { expect, it } from 'vitest';
import { describeAges } from '../../renderer/features/library/ages.ts';

it.each([
  [{ 0: 0, 25: 9, 60: 2 }, 'Commonest at about 25 years'],
  [{ 0: 1, 0.5: 9, 2: 0 }, 'Commonest at about 6 months'],
  [{ 0: 9, 1: 0 }, 'Commonest at birth'],
  [{ 40: 0, 85: 9 }, 'Commonest from 85 years on'],
  [{ 0: 1 }, 'Any'],
])('describes the curve %j', (curve, words) => {
  expect(describeAges(curve)).toBe(words);
});
