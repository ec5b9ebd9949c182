import type { Knowledge } from '../../core/knowledge/schema.ts';
import type { Interim, JobName } from './jobs.ts';

export interface Order {
  readonly id: number;
  readonly name: JobName;
  readonly request: unknown;
}

/** The jobs that a worker can practise, so that they are compiled before the first real one. */
export type Rehearsal = 'assess' | 'explain';

export type ToWorker = { readonly knowledge: Knowledge } | { readonly warmUp: Rehearsal } | Order;

export type FromWorker = { readonly id: number } & (
  | { readonly result: unknown }
  | { readonly interim: Interim }
  | { readonly cancelled: true }
  /** The message of an InputError. Any other fault ends the worker. */
  | { readonly refusal: string }
);
