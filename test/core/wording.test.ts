import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  formatAge,
  formatAges,
  formatDays,
  formatProbability,
  formatRarity,
  formatRatio,
  parseAge,
} from '../../core/wording.ts';

it('never prints 0% or 100%', async () => {
  await fc.assert(
    fc.property(fc.double({ min: 0, max: 1, noNaN: true }), (p) => !/^(0|0\.0|100)%$/.test(formatProbability(p))),
  );
  expect([0, 0.004, 0.42, 0.9951].map(formatProbability)).toEqual(['<0.1%', '0.4%', '42%', '>99%']);
});

it('words ages and durations as a clinician would', () => {
  expect([0, 35 / 365.25, 0.5, 1.5, 24, 62.9].map(formatAge)).toEqual([
    'under 1 year',
    '5 weeks',
    '6 months',
    '18 months',
    '24 years',
    '62 years',
  ]);
  expect([0.25, 1, 10, 14, 91.3].map((days) => formatDays(days))).toEqual([
    '6 hours',
    '1 day',
    '10 days',
    '2 weeks',
    '3 months',
  ]);
});

it('reads an age as a GP types it', () => {
  const days = (text) => Math.round(parseAge(text) * 365.25);
  expect(['24', '24y', '24 yrs', '1,5', '18 months', '18m', '6/12', '0'].map(parseAge)).toEqual([
    24, 24, 24, 1.5, 1.5, 1.5, 0.5, 0,
  ]);
  expect(['3/52', '3 wks', '10d', '2/7'].map(days)).toEqual([21, 21, 10, 2]);
  for (const text of ['', 'abc', '-1', '130', '24f', '3/5', '1e2', '24s']) expect(parseAge(text)).toBeUndefined();
});

it('reads back any age that it prints', async () => {
  await fc.assert(
    fc.property(fc.oneof(fc.double({ min: 0.003, max: 3, noNaN: true }), fc.nat(120)), (age) => {
      expect(formatAge(parseAge(formatAge(age)))).toBe(
        formatAge(age === 1 || formatAge(age) !== '12 months' ? age : 1),
      );
    }),
  );
});

it('prints small chances and changes in the odds', () => {
  expect([0.25, 0.00412, 0.00001, 0].map(formatRarity)).toEqual([
    '25%',
    '1 in 240',
    '1 in 100,000',
    'under 1 in a million',
  ]);
  expect([4.54, 1 / 12.3, 0.99, 1e9].map(formatRatio)).toEqual(['×4.5', '÷12', '×1', '×1000+']);
});

it('gives a duration back in the unit that it was likely given in', () => {
  expect([56, 60, 60.9, 63, 70].map((days) => formatDays(days))).toEqual([
    '8 weeks',
    '2 months',
    '2 months',
    '9 weeks',
    '10 weeks',
  ]);
});

it.each([
  [{ 0: 0, 25: 9, 60: 2 }, 'Commonest at about 25 years'],
  [{ 0: 1, 0.5: 9, 2: 0 }, 'Commonest at about 6 months'],
  [{ 0: 9, 1: 0 }, 'Commonest at birth'],
  [{ 40: 0, 85: 9 }, 'Commonest from 85 years on'],
  [{ 0: 1 }, 'Any'],
])('describes the curve %j', (curve, words) => {
  expect(formatAges(curve)).toBe(words);
});
