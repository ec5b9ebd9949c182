import { existsSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs';
import { expect, test } from 'vitest';
import { createRandom } from '../../../core/random.ts';
import { thesisSettingsSchema } from '../../../core/recognition/settings.ts';
import { startBackend } from '../../../storage/recognition/backend.ts';
import { loadRecognizer } from '../../../storage/recognition/load.ts';
import { readCard, readWeights } from '../../../storage/recognition/model-files.ts';
import { trainToFolder } from '../../../storage/recognition/train-to-folder.ts';
import { sharedCellTrainee, thesisTrainee } from '../../../storage/recognition/trainees.ts';
import { tinyNetwork, unseenProblems } from '../../core/recognition/fixtures.ts';

const backend = await startBackend();
const newFolder = () => mkdtempSync(join(tmpdir(), 'semeion-training-'));
const valuesIn = (folder) => readWeights(folder).flatMap(({ values }) => [...values]);

async function run(folder, { seed = 1, ...job } = {}) {
  const trainee = thesisTrainee(tinyNetwork, thesisSettingsSchema.parse({ system: 'rrn', units: 4 }), seed);
  await trainToFolder(trainee, { folder, seed, backend, budget: { steps: 6, minutes: Infinity }, ...job });
  return valuesIn(folder);
}

async function interrupted() {
  const folder = newFolder();
  const onProgress = ({ steps }) => {
    if (steps === 3) throw new Error('power cut');
  };
  await expect(run(folder, { checkpointMinutes: 0, onProgress })).rejects.toThrow('power cut');
  return folder;
}

test('the seed decides the weights', async () => {
  const first = await run(newFolder());
  expect(await run(newFolder())).toEqual(first);
  expect(await run(newFolder(), { seed: 2 })).not.toEqual(first);
});

test('a resumed training ends where an unbroken one does', async () => {
  const folder = await interrupted();
  const steps = [];
  const resumed = await run(folder, { resume: true, onProgress: (spent) => steps.push(spent.steps) });
  expect(steps).toEqual([4, 5, 6]);
  (await run(newFolder())).forEach((weight, index) => expect(resumed[index]).toBeCloseTo(weight, 5));
  expect(readCard(folder)).toMatchObject({ recipe: { system: 'rrn', seed: 1 }, spent: { steps: 6 } });
  expect(existsSync(join(folder, 'checkpoint.json'))).toBe(false);
});

test('a checkpoint is neither overwritten nor resumed with other settings', async () => {
  const folder = await interrupted();
  await expect(run(folder)).rejects.toThrow(/unfinished training/);
  await expect(run(folder, { resume: true, seed: 2 })).rejects.toThrow(/other settings/);
});

test('a time limit ends the training', async () => {
  const folder = newFolder();
  await run(folder, { budget: { steps: Infinity, minutes: 1e-9 } });
  expect(readCard(folder).spent.steps).toBe(1);
});

test('the shared cell learns a few examples, and its weights load', async () => {
  const folder = newFolder();
  const trainee = sharedCellTrainee(8, 1);
  const loss = () => tf.tidy(() => trainee.loss(createRandom(5), 1).dataSync()[0]);
  const before = loss();
  await trainToFolder(trainee, { folder, seed: 1, backend, budget: { steps: 40, minutes: Infinity } });
  expect(loss()).toBeLessThan(0.7 * before);
  expect((await loadRecognizer({ folder })).estimate(unseenProblems(5, 3)[0]).engine).toBe('recognition');
});
