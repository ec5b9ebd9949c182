import { InputError } from '../../core/errors.ts';
import { logFault } from '../log.ts';
import { contract, type AllHandlers, type Notifiers } from './contract.ts';
import type { Call, Feature, Outcome } from './define.ts';

const members = Object.entries<Feature>(contract).flatMap(([feature, entries]) =>
  Object.entries(entries).map(([name, member]) => ({ feature, name, member, channel: `${feature}.${name}` })),
);

/** The preload exposes these and nothing else. */
export const CHANNELS = members.map(({ channel, member }) => `${channel}.${member.kind}`);

export function createNotifiers(send: (channel: string, payload: unknown) => void): Notifiers {
  const notifiers: Record<string, Record<string, (payload: unknown) => void>> = {};
  for (const { feature, name, member, channel } of members) {
    notifiers[feature] ??= {};
    if (member.kind === 'notice') notifiers[feature][name] = (payload) => send(channel, payload);
  }
  return notifiers as unknown as Notifiers;
}

export type Responder = (request: unknown) => Promise<Outcome>;
type Handler = (request: unknown) => unknown;

/** For each call's channel, a function that validates the request and never throws. */
export function createResponders(handlers: AllHandlers): Map<string, Responder> {
  const byName = handlers as unknown as Record<string, Record<string, Handler>>;
  return new Map(
    members.flatMap(({ feature, name, member, channel }) =>
      member.kind === 'call' ? [[channel, (request) => respond(channel, member, byName[feature][name], request)]] : [],
    ),
  );
}

async function respond(channel: string, call: Call, handler: Handler, request: unknown): Promise<Outcome> {
  try {
    const parsed = call.request.safeParse(request);
    if (!parsed.success) throw new InputError(`Semeion refused this input: ${parsed.error.issues[0].message}`);
    return { value: await handler(parsed.data) };
  } catch (error) {
    if (error instanceof InputError) return { error: error.message };
    logFault(channel, error);
    return { error: 'Something went wrong in Semeion, and that action was not completed.' };
  }
}
