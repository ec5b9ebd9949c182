import type { Worker, WorkerOptions } from 'node:worker_threads';
import { InputError } from '../../core/errors.ts';
import type { Model } from '../../core/knowledge/model.ts';
import { logFault } from '../log.ts';
import type { Interim, JobName, JobRequest, JobResult } from './jobs.ts';
import type { FromWorker, Order, Rehearsal, ToWorker } from './messages.ts';

interface Job {
  readonly order: Order;
  readonly model: Model;
  readonly onInterim?: (interim: Interim) => void;
  readonly resolve: (result: never) => void;
  readonly reject: (error: InputError) => void;
  crashes: number;
}

const MAX_CRASHES = 2;
/** After a very large case V8 would keep 128 MB for young objects, on top of the sweep's tables. */
const RESOURCE_LIMITS = { maxYoungGenerationSizeMb: 32 };

/** A worker thread that starts when it is needed, takes jobs in order, and is replaced if it crashes. */
export class Thread {
  readonly #spawn: (options: WorkerOptions) => Worker;
  readonly #cancelledUpTo = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
  readonly #jobs = new Map<number, Job>();
  #running?: { readonly worker: Worker; model?: Model };
  #lastId = 0;

  constructor(spawn: (options: WorkerOptions) => Worker) {
    this.#spawn = spawn;
  }

  warmUp(model: Model, job: Rehearsal): void {
    this.#post(model, { warmUp: job });
  }

  /** Gives null if the job was cancelled in time. */
  run<Name extends JobName>(
    model: Model,
    name: Name,
    request: JobRequest<Name>,
    onInterim?: (interim: Interim) => void,
  ): Promise<JobResult<Name> | null> {
    const order = { id: ++this.#lastId, name, request };
    return new Promise((resolve, reject) => {
      this.#jobs.set(order.id, { order, model, onInterim, resolve, reject, crashes: 0 });
      this.#post(model, order);
    });
  }

  /** Stops the jobs given so far that are about a case. */
  cancel(): void {
    Atomics.store(this.#cancelledUpTo, 0, this.#lastId);
  }

  #post(model: Model, message: ToWorker): void {
    const running = (this.#running ??= { worker: this.#start() });
    if (running.model !== model) running.worker.postMessage({ knowledge: model.knowledge } satisfies ToWorker);
    running.model = model;
    running.worker.postMessage(message);
  }

  #start(): Worker {
    return this.#spawn({ workerData: this.#cancelledUpTo, resourceLimits: RESOURCE_LIMITS })
      .on('message', (message: FromWorker) => this.#receive(message))
      .on('error', (error) => logFault('the worker', error))
      .on('exit', () => this.#recover());
  }

  #receive(message: FromWorker): void {
    const job = this.#jobs.get(message.id);
    if (!job) return;
    if ('interim' in message) return job.onInterim?.(message.interim);
    this.#jobs.delete(message.id);
    if ('refusal' in message) job.reject(new InputError(message.refusal));
    else job.resolve(('result' in message ? message.result : null) as never);
  }

  /** The oldest job was the one running. It gets another try, and the rest go on behind it. */
  #recover(): void {
    this.#running = undefined;
    const [running] = this.#jobs.values();
    if (running && ++running.crashes === MAX_CRASHES) {
      this.#jobs.delete(running.order.id);
      running.reject(new InputError('Semeion could not work this out. What you entered is saved.'));
    }
    for (const { model, order } of this.#jobs.values()) this.#post(model, order);
  }
}
