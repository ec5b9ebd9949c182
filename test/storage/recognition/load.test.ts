import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import * as fc from 'fast-check';
import { mean } from 'simple-statistics';
import { expect, test } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { solve } from '../../../core/inference/solve.ts';
import { largestError, topSimilarity } from '../../../core/recognition/metrics.ts';
import { sigmoid } from '../../../core/recognition/probability.ts';
import { SHIPPED_TRAINING } from '../../../core/recognition/settings.ts';
import { read } from '../../../core/recognition/shared-cell/reading.ts';
import { loadRecognizer, SHIPPED_MODEL } from '../../../storage/recognition/load.ts';
import { readCard, readWeights } from '../../../storage/recognition/model-files.ts';
import { problems, unseenProblems } from '../../core/recognition/fixtures.ts';

const recognizer = await loadRecognizer();
const unseen = unseenProblems(40, 12);
const exact = unseen.map((problem) => solve(problem).probabilities);
const meanError = (answer) => mean(unseen.map((problem, index) => largestError(exact[index], answer(problem))));
const upTo = (problem, count) => ({ ...problem, present: problem.present.slice(0, count) });

test('on unseen networks it is near the exact answer, and nearer than its own inputs', () => {
  const estimate = (problem) => recognizer.estimate(problem).probabilities;
  expect(meanError(estimate)).toBeLessThan(0.025);
  expect(meanError(estimate)).toBeLessThan(0.8 * meanError((problem) => read(problem).logOdds.map(sigmoid)));
  expect(mean(unseen.map((problem, index) => topSimilarity(exact[index], estimate(problem)).tk1))).toBeGreaterThan(9.5);
});

test('a state carried through a whole consultation does not drift', () => {
  const followed = (problem) =>
    problem.present.map((_, last) => recognizer.follow(upTo(problem, last + 1))).at(-1).probabilities;
  expect(meanError(followed)).toBeLessThan(1.2 * meanError((problem) => recognizer.estimate(problem).probabilities));
});

test('an answer carries the state on, an undo restores it, and other findings start fresh', () => {
  const [problem, other] = unseen;
  const denied = { ...problem, logOdds: problem.logOdds.map((value) => value - 0.1) };
  expect(recognizer.follow(upTo(problem, 10))).toEqual(recognizer.estimate(upTo(problem, 10)));
  const [eleven, twelve] = [upTo(problem, 11), problem].map(recognizer.follow);
  expect(twelve).not.toEqual(recognizer.estimate(problem));
  recognizer.follow(denied);
  expect(recognizer.follow(problem)).toEqual(twelve);
  expect(recognizer.follow(upTo(problem, 11))).toEqual(eleven);
  expect(recognizer.follow(other)).toEqual(recognizer.estimate(other));
});

test('the next patient inherits no state, even with the findings of the last', () => {
  const [problem] = unseen;
  recognizer.follow(upTo(problem, 11));
  recognizer.forget();
  expect(recognizer.follow(problem)).toEqual(recognizer.estimate(problem));
});

test('it is as near with the present findings in reverse order', () => {
  const reversed = (problem) => recognizer.estimate({ ...problem, present: problem.present.toReversed() });
  expect(meanError((problem) => reversed(problem).probabilities)).toBeLessThan(0.025);
});

test('the shipped weights are those that the default training describes', () => {
  const { recipe, spent, weights } = readCard(SHIPPED_MODEL);
  expect({ steps: spent.steps, examples: recipe.examples }).toEqual(SHIPPED_TRAINING);
  expect(readWeights(SHIPPED_MODEL).flatMap(({ values }) => [...values])).toHaveLength(weights);
});

test('any possible problem gives probabilities, keeps certainties and leaks no tensors', async () => {
  const tensors = tf.memory().numTensors;
  await fc.assert(
    fc.property(problems(30), (problem) => {
      recognizer.follow(problem).probabilities.forEach((probability, condition) => {
        const isLinked = problem.present.some(({ conditions }) => conditions.includes(condition));
        const prior = problem.logOdds[condition];
        expect(probability >= 0 && probability <= 1).toBe(true);
        if (!isLinked || !Number.isFinite(prior)) expect(probability).toBe(sigmoid(prior));
      });
    }),
  );
  expect(tf.memory().numTensors).toBe(tensors);
});

test('without a leak, the only cause is certain, and no cause is an error', () => {
  const present = [{ id: 'rash', leak: 0, conditions: Int32Array.of(0), strengths: Float64Array.of(0.5) }];
  expect(recognizer.estimate({ logOdds: Float64Array.of(-20), present }).probabilities[0]).toBeCloseTo(1, 9);
  expect(() => recognizer.estimate({ logOdds: Float64Array.of(-Infinity), present })).toThrow(/rash/);
});

test('a patient known to have some condition is given one', () => {
  const problem = { logOdds: Float64Array.of(-9, -9 - Math.log(3)), present: [], atLeastOne: true };
  expect(largestError(Float64Array.of(0.75, 0.25), recognizer.estimate(problem).probabilities)).toBeLessThan(0.005);
});

test('damaged or foreign weights are refused', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'semeion-weights-'));
  const [first, ...rest] = JSON.parse(readFileSync(join(SHIPPED_MODEL, 'weights.json'), 'utf8'));
  await expect(loadRecognizer({ folder })).rejects.toThrow(InputError);
  writeFileSync(join(folder, 'weights.json'), JSON.stringify([{ ...first, values: first.values.slice(8) }, ...rest]));
  await expect(loadRecognizer({ folder })).rejects.toThrow(/wrong number of values/);
  writeFileSync(join(folder, 'weights.json'), JSON.stringify(rest));
  await expect(loadRecognizer({ folder })).rejects.toThrow(/do not fit/);
});

// Last, since a back end serves the whole process.
test.runIf(recognizer.backend === 'native')('WebAssembly gives the same answers as the native back end', async () => {
  const native = unseen.map((problem) => recognizer.estimate(problem).probabilities);
  const wasm = await loadRecognizer({ backend: 'wasm' });
  expect(tf.getBackend()).toBe('wasm');
  unseen.forEach((problem, index) => {
    expect(largestError(native[index], wasm.estimate(problem).probabilities)).toBeLessThan(1e-5);
  });
});
