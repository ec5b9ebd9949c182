import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { formatAge, formatDays, formatProbability } from '../../core/wording.ts';

it('never prints 0% or 100%', () => {
  fc.assert(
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
