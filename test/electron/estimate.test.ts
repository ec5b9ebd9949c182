import { afterEach, expect, test, vi } from 'vitest';
import { assessmentFrom } from '../../core/consultation/assess.ts';
import { solve } from '../../core/inference/solve.ts';
import { patientProblem } from '../../core/knowledge/patient-problem.ts';
import { Estimator } from '../../electron/features/consultation/estimate.ts';
import * as modelFiles from '../../storage/recognition/model-files.ts';
import { evidenceOf } from '../support/small-model.ts';
import { modelWith } from './support.ts';

const model = modelWith(0.9);
const subject = { evidence: evidenceOf('+fever +cough'), preferences: {} };

afterEach(() => vi.restoreAllMocks());

test('once loaded, the network gives the differential that the exact engine will', async () => {
  const estimator = new Estimator();
  expect(estimator.estimate(model, subject)).toBeUndefined();
  await estimator.load();
  const problem = patientProblem(model, subject.evidence);
  const exact = assessmentFrom(model, subject.evidence, problem, solve(problem), {}).differential;
  expect(exact).toHaveLength(2);
  expect(estimator.estimate(model, subject).differential).toMatchObject(
    exact.map(({ id, probability }) => ({ id, probability: expect.closeTo(probability, 2) })),
  );
});

test('weights that cannot be read leave no estimate, and a line in the log', async () => {
  vi.spyOn(modelFiles, 'readWeights').mockImplementation(() => {
    throw new Error('unreadable');
  });
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  const estimator = new Estimator();
  await estimator.load();
  expect(estimator.estimate(model, subject)).toBeUndefined();
  expect(log).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('loading the recognition network'));
});
