import { expect, it } from 'vitest';
import { calibrationError, outcomeOf, topAccuracy } from '../../../core/evaluation/accuracy.ts';

it('ranks the first answer whose code starts with a prefix', () => {
  const differential = [
    { icd10: 'J20.9', probability: 0.6 },
    { probability: 0.2 },
    { icd10: 'J18.9', probability: 0.1 },
  ];
  expect(outcomeOf(differential, ['J13', 'j18'])).toEqual({ rank: 3, confidence: 0.6 });
  expect(outcomeOf([], ['J18'])).toEqual({ rank: undefined, confidence: 0 });
});

it('weighs each bin of the calibration error by its cases', () => {
  const outcomes = [
    { rank: 1, confidence: 0.95 },
    { rank: 2, confidence: 0.95 },
    { rank: 1, confidence: 1 },
    { confidence: 0.2 },
  ];
  expect(topAccuracy(outcomes, 3)).toBe(0.75);
  expect(calibrationError(outcomes)).toBeCloseTo((0.9 + 0.2) / 4);
});
