import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../../core/errors.ts';
import { exportKnowledge } from '../../../storage/knowledge/exchange/export.ts';
import { importKnowledge } from '../../../storage/knowledge/exchange/import.ts';
import { writePack } from '../../../storage/knowledge/pack.ts';

export type Report = { readonly step: string } | { readonly refusal: string } | { readonly result: unknown };

function report(message: Report): void {
  parentPort?.postMessage(message);
}

const tasks = {
  import: (path: string) => importKnowledge(path, (step) => report({ step })),
  export: exportKnowledge,
  writePack,
};
export type Tasks = typeof tasks;

const { name, args }: { name: keyof Tasks; args: [never, never] } = workerData;
try {
  report({ result: await tasks[name](...args) });
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  report({ refusal: error.message });
}
