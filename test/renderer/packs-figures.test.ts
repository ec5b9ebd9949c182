import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { BASES, PERCENT, readFigure, showFigure } from '../../renderer/features/packs/figures.ts';

it.each([
  ['7', 0.07],
  ['0,5 %', 0.005],
  ['101', undefined],
  ['-1', undefined],
  ['', undefined],
  ['often', undefined],
])('reads the percentage "%s"', (text, value) => expect(readFigure(text, PERCENT)).toBe(value));

it('refuses a comma that could mark thousands', () => {
  expect(readFigure('1,500', BASES.incidence.scale)).toBeUndefined();
});

it('reads back what it shows', async () => {
  await fc.assert(
    fc.property(fc.nat(1e9), (billionths) => {
      expect(readFigure(showFigure(billionths / 1e9, PERCENT), PERCENT)).toBe(billionths / 1e9);
    }),
  );
});
