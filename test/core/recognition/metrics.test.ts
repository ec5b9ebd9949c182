import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  calibrationError,
  largestError,
  meanKl,
  precisionAndRecall,
  printedCalibrationError,
  topSimilarity,
} from '../../../core/recognition/metrics.ts';

const of = (...values) => Float64Array.from(values);

test('the four similarities grow stricter', () => {
  const exact = of(0.95, 0.75, 0.55, 0.52, 0.35, 0.05);
  const estimate = of(0.91, 0.65, 0.51, 0.58, 0.01, 0.3);
  expect(topSimilarity(exact, estimate, 5)).toEqual({ tk1: 4, tk2: 3, tk3: 2, tk4: 1 });
});

test('divergence is in bits, over both states, as a mean over conditions', () => {
  expect(meanKl(of(1, 0.5), of(0.5, 0.25))).toBeCloseTo((1 + 0.5 + 0.5 * Math.log2(2 / 3)) / 2, 12);
  expect(largestError(of(1, 0.5), of(0.9, 0.25))).toBe(0.25);
});

test('divergence is finite, never negative, and 0 for equal answers', async () => {
  const answers = fc.float64Array({ min: 0, max: 1, noNaN: true, minLength: 4, maxLength: 4 });
  await fc.assert(
    fc.property(answers, answers, (exact, estimate) => {
      expect(meanKl(exact, exact)).toBe(0);
      expect(meanKl(exact, estimate)).toBeGreaterThan(-1e-12);
      expect(meanKl(exact, estimate)).toBeLessThan(Infinity);
    }),
  );
});

test('precision and recall count a condition only in the top k and at 0.5 or more', () => {
  const patients = [{ conditions: [0, 2, 3, 4], estimate: of(0.9, 0.8, 0.7, 0.4, 0) }];
  expect(precisionAndRecall(patients, 2)).toEqual({ precision: 1 / 2, recall: 1 / 4 });
  expect(precisionAndRecall(patients, 5)).toEqual({ precision: 2 / 3, recall: 2 / 4 });
});

test("a perfect model has no calibration error, yet nearly all of the thesis's", () => {
  const forecasts = Array.from({ length: 100 }, (_, index) => ({
    probability: Number(index === 0),
    truth: Number(index === 0),
  }));
  expect(calibrationError(forecasts)).toBe(0);
  expect(printedCalibrationError(forecasts)).toBeCloseTo(0.99, 12);
});

test('errors in different bins do not cancel', () => {
  const forecasts = [
    { probability: 0.8, truth: 0.5 },
    { probability: 0.2, truth: 0.5 },
  ];
  expect(calibrationError(forecasts)).toBeCloseTo(0.3, 12);
});
