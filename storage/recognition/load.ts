import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { Estimator } from '../../core/recognition/shared-cell/recognizer.ts';
import { warmUpProblems } from '../../core/recognition/shared-cell/warm-up.ts';
import { APP_ROOT } from '../app-root.ts';
import { type Backend, startBackend } from './backend.ts';
import { readWeights } from './model-files.ts';

export const SHIPPED_MODEL = join(APP_ROOT, 'resources', 'models');

export interface Recognizer extends Estimator {
  readonly backend: Backend;
}

/** Loads the shipped network, or the one in `folder`. TensorFlow is imported here and no sooner. */
export async function loadRecognizer(options: { folder?: string; backend?: Backend } = {}): Promise<Recognizer> {
  const weights = readWeights(options.folder ?? SHIPPED_MODEL);
  const backend = await startBackend(options.backend);
  const { createEstimator } = await import('../../core/recognition/shared-cell/recognizer.ts');
  const estimator = createEstimator(weights);
  for (const problem of warmUpProblems()) {
    estimator.estimate(problem);
    // Lets the app's main process answer its window in between.
    await setImmediate();
  }
  return { backend, ...estimator };
}
