import { createRequire } from 'node:module';

export type Backend = 'native' | 'wasm';

/** Starts a TensorFlow back end for the whole process: the one named, else native where it loads, else WebAssembly. */
export async function startBackend(wanted?: Backend): Promise<Backend> {
  if (wanted) return start(wanted);
  return start('native').catch(() => start('wasm'));
}

async function start(backend: Backend): Promise<Backend> {
  const tf = await import('@tensorflow/tfjs');
  // Spares the checks and advice that are meant for development.
  tf.enableProdMode();
  await (backend === 'native' ? importNative() : import('@tensorflow/tfjs-backend-wasm'));
  if (!(await tf.setBackend(backend === 'native' ? 'tensorflow' : 'wasm'))) {
    throw new Error(`The ${backend} back end of TensorFlow did not start`);
  }
  return backend;
}

async function importNative(): Promise<void> {
  const require = createRequire(import.meta.url);
  // tfjs-node still calls these two, which Node 23 removed.
  Object.assign(require('node:util'), {
    isNullOrUndefined: (value: unknown) => value === null || value === undefined,
    isArray: Array.isArray,
  });
  process.env.TF_CPP_MIN_LOG_LEVEL ??= '2';
  // One thread: the tensors are small, the other cores belong to the exact engine, and sums then repeat exactly.
  process.env.TF_NUM_INTRAOP_THREADS ??= '1';
  process.env.TF_NUM_INTEROP_THREADS ??= '1';
  require('@tensorflow/tfjs-node');
}
