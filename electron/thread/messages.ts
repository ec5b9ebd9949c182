import type { Assessment } from '../../core/consultation/assessment.ts';
import type { Knowledge } from '../../core/knowledge/schema.ts';
import type { JobName } from './jobs.ts';

export interface Order {
  readonly id: number;
  readonly name: JobName;
  readonly request: unknown;
}

export type ToWorker = { readonly knowledge: Knowledge } | { readonly warmUp: true } | Order;

export type FromWorker = { readonly id: number } & (
  | { readonly result: unknown }
  | { readonly estimate: Assessment }
  | { readonly cancelled: true }
  /** The message of an InputError. Any other fault ends the worker. */
  | { readonly refusal: string }
);
