import { InputError } from '../../../core/errors.ts';
import type { Report, Tasks } from './worker.ts';
import spawnWorker from './worker.ts?nodeWorker';

interface Watch {
  readonly onStep?: (step: string) => void;
  readonly signal?: AbortSignal;
}

/** Runs one task in a thread of its own, so that the window stays alive. */
export function inBackground<Name extends keyof Tasks>(
  name: Name,
  args: Parameters<Tasks[Name]>,
  { onStep, signal }: Watch = {},
): Promise<Awaited<ReturnType<Tasks[Name]>>> {
  return new Promise((resolve, reject) => {
    const worker = spawnWorker({ workerData: { name, args } });
    signal?.addEventListener('abort', () => void worker.terminate());
    worker
      .on('message', (report: Report) => {
        if ('step' in report) onStep?.(report.step);
        else if ('refusal' in report) reject(new InputError(report.refusal));
        else resolve(report.result as never);
      })
      .on('error', reject)
      .on('exit', () => reject(new InputError('It was stopped before it finished')));
  });
}
