import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { MORRIS_PRIOR_FLOOR, sampleConsultation } from '../../../core/recognition/consultations.ts';
import { tinyNetwork } from './fixtures.ts';

function sampleMany(network, sampling) {
  const random = createRandom(1);
  return Array.from({ length: 3000 }, () => sampleConsultation(network, random, sampling));
}

test("each of the conditions' findings is asked once, and the complaint can come first", async () => {
  await fc.assert(
    fc.property(fc.integer(), (seed) => {
      const { conditions, answers } = sampleConsultation(tinyNetwork, createRandom(seed), { complaintFirst: true });
      const linked = [...conditions.flatMap((condition) => [2 * condition, 2 * condition + 1]), 8];
      expect(answers.map(({ finding }) => finding).sort()).toEqual(linked.sort());
      expect(answers[0].present).toBe(answers.some(({ present }) => present));
    }),
  );
});

test('findings follow the noisy-OR, are observed by p⁺ and p⁻, and come in any order', () => {
  const samples = sampleMany(tinyNetwork, { conditions: 1, observed: { present: 0.9, absent: 0.5 } });
  const share = (state) =>
    samples.filter(({ answers }) => answers.some(({ finding, present }) => finding === 8 && present === state)).length /
    samples.length;
  expect(share(true)).toBeCloseTo(0.9 * 0.9, 1);
  expect(Math.abs(share(false) - 0.1 * 0.5)).toBeLessThan(0.015);
  expect(new Set(samples.map(({ answers }) => answers[0]?.finding)).size).toBeGreaterThanOrEqual(9);
});

test("Morris's floor lifts rare conditions to 0.04", () => {
  const network = { ...tinyNetwork, priors: Float64Array.of(0.08, 1e-9, 1e-9, 1e-9) };
  const commonShare = (priorFloor) =>
    sampleMany(network, { conditions: 1, priorFloor }).filter(({ conditions }) => conditions[0] === 0).length / 3000;
  expect(commonShare(0)).toBe(1);
  expect(commonShare(MORRIS_PRIOR_FLOOR)).toBeCloseTo(0.4, 1);
});
