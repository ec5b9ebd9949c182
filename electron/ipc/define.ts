import type { z } from 'zod';

/** A request from the window. `response` only carries the type. */
export interface Call<Schema extends z.ZodType = z.ZodType, Response = unknown> {
  readonly kind: 'call';
  readonly request: Schema;
  readonly response?: Response;
}

/** A message to the window. `payload` only carries the type. */
export interface Notice<Payload = unknown> {
  readonly kind: 'notice';
  readonly payload?: Payload;
}

export type Feature = Readonly<Record<string, Call | Notice>>;

/** `call(schema)` answers with nothing; `call(schema).returns<T>()` with a T. */
export function call<Schema extends z.ZodType>(
  request: Schema,
): Call<Schema, void> & { returns<Response>(): Call<Schema, Response> } {
  return { kind: 'call', request, returns: () => ({ kind: 'call', request }) };
}

export function notice<Payload>(): Notice<Payload> {
  return { kind: 'notice' };
}

/** What the main process implements. A handler throws an InputError to show the GP its message. */
export type Handlers<F extends Feature> = {
  readonly [Name in keyof F as F[Name] extends Call ? Name : never]: F[Name] extends Call<infer Schema, infer Response>
    ? (request: z.output<Schema>) => Response | Promise<Response>
    : never;
};

/** What the main process may send. */
export type Notifier<F extends Feature> = {
  readonly [Name in keyof F as F[Name] extends Notice ? Name : never]: F[Name] extends Notice<infer Payload>
    ? (...payload: [Payload] extends [undefined] ? [] : [Payload]) => void
    : never;
};

/** What the window sees. Listening to a notice returns the function that stops it. */
export type Client<F extends Feature> = {
  readonly [Name in keyof F]: F[Name] extends Call<infer Schema, infer Response>
    ? (request: z.input<Schema>) => Promise<Response>
    : F[Name] extends Notice<infer Payload>
      ? (listener: (payload: Payload) => void) => () => void
      : never;
};

export type Outcome = { readonly value: unknown } | { readonly error: string };
