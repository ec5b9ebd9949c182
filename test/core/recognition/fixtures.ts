import * as fc from 'fast-check';
import { buildNetwork } from '../../../core/inference/network.ts';
import { createRandom } from '../../../core/random.ts';
import { syntheticNetwork } from '../../../core/recognition/shared-cell/synthetic-network.ts';
import { syntheticProblems } from '../../../core/recognition/shared-cell/synthetic-problems.ts';

/** Condition i causes findings 2i and 2i + 1, and all four cause the last. */
export const tinyDescription = {
  conditions: [0, 1, 2, 3].map((index) => ({ id: `c${index}`, prior: 0.1 })),
  findings: Array.from({ length: 9 }, (_, index) => ({ id: `f${index}`, leak: 0.001 })),
  links: [0, 1, 2, 3].flatMap((index) =>
    [2 * index, 2 * index + 1, 8].map((finding) => ({ condition: `c${index}`, finding: `f${finding}`, strength: 0.9 })),
  ),
};
export const tinyNetwork = buildNetwork(tinyDescription);

/** Consultations on networks that the shipped weights were not trained on. */
export function unseenProblems(count, presentCount) {
  const random = createRandom(-77);
  return Array.from({ length: count / 5 }, () => syntheticNetwork(random)).flatMap((network) =>
    Array.from({ length: 5 }, () => syntheticProblems(network, random, presentCount)[1]),
  );
}

/** Problems of eight conditions that are possible, however extreme their figures. */
export function problems(mostPresent) {
  const logOdds = fc.oneof(
    { weight: 6, arbitrary: fc.double({ min: -20, max: 4, noNaN: true }) },
    fc.constantFrom(-Infinity, Infinity),
  );
  const strength = fc.oneof(
    fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100),
    fc.constantFrom(0, 1e-8, 1),
  );
  const finding = fc.record({
    leak: fc.constantFrom(1e-12, 1e-4, 0.05, 1),
    links: fc.uniqueArray(fc.tuple(fc.nat(7), strength), { selector: ([condition]) => condition }),
  });
  return fc.record({
    logOdds: fc.array(logOdds, { minLength: 8, maxLength: 8 }).map((values) => Float64Array.from(values)),
    present: fc.array(finding, { maxLength: mostPresent, size: 'max' }).map((findings) =>
      findings.map(({ leak, links }, index) => ({
        id: `f${index}`,
        leak,
        conditions: Int32Array.from(links, ([condition]) => condition),
        strengths: Float64Array.from(links, ([, value]) => value),
      })),
    ),
  });
}
