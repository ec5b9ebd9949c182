import { parentPort, workerData } from 'node:worker_threads';
import { InputError } from '../../core/errors.ts';
import { Cancelled } from '../../core/inference/cancellation.ts';
import { warmUp } from '../../core/inference/warm-up.ts';
import { buildModel, type Model } from '../../core/knowledge/model.ts';
import { typicalPresentation } from '../../core/knowledge/typical.ts';
import { jobs, type Context } from './jobs.ts';
import type { FromWorker, Order, Rehearsal, ToWorker } from './messages.ts';

const WARM_UP_CASES = 24;

/** Its one element is the id of the last job that is no longer wanted. */
const cancelledUpTo: Int32Array = workerData;
let model: Model;

function reply(message: FromWorker): void {
  parentPort?.postMessage(message);
}

function run({ id, name, request }: Order): void {
  const context: Context = {
    model,
    isCancelled: () => id <= Atomics.load(cancelledUpTo, 0),
    onInterim: (interim) => reply({ id, interim }),
  };
  try {
    reply({ id, result: jobs[name](context, request as never) });
  } catch (error) {
    if (error instanceof Cancelled) reply({ id, cancelled: true });
    else if (error instanceof InputError) reply({ id, refusal: error.message });
    else throw error;
  }
}

/** Has the engines compiled before the first real case. It works a case at a time, so that a real one need not wait. */
function rehearse(job: Rehearsal, round: number): void {
  if (round >= Math.min(WARM_UP_CASES, model.conditions.length)) return warmUp();
  const index = Math.floor((round / WARM_UP_CASES) * model.conditions.length);
  const typical = typicalPresentation(model, index);
  const evidence = { ...typical, answers: typical.answers.slice(0, 1 + (round % 6)) };
  const context: Context = { model, isCancelled: () => false, onInterim() {} };
  try {
    jobs[job](context, { evidence, preferences: {}, condition: model.conditions[index].id });
  } catch (error) {
    // Imported knowledge may make a typical case impossible, which is no reason to stop.
    if (!(error instanceof InputError)) throw error;
  }
  setImmediate(rehearse, job, round + 1);
}

parentPort?.on('message', (message: ToWorker) => {
  if ('knowledge' in message) model = buildModel(message.knowledge);
  else if ('warmUp' in message) rehearse(message.warmUp, 0);
  else run(message);
});
