import { contextBridge, ipcRenderer } from 'electron';
import type { Outcome } from './ipc/define.ts';

// The main process names the channels, which spares the preload the contract's schemas.
const PREFIX = '--semeion-channels=';
const channels = process.argv.flatMap((arg) => (arg.startsWith(PREFIX) ? arg.slice(PREFIX.length).split(',') : []));

function caller(channel: string): (request: unknown) => Promise<unknown> {
  return async (request) => {
    const outcome: Outcome = await ipcRenderer.invoke(channel, request);
    if ('error' in outcome) throw new Error(outcome.error);
    return outcome.value;
  };
}

function subscriber(channel: string): (listener: (payload: unknown) => void) => () => void {
  return (listener) => {
    const relay = (_event: unknown, payload: unknown): void => listener(payload);
    ipcRenderer.on(channel, relay);
    return () => void ipcRenderer.off(channel, relay);
  };
}

const api: Record<string, Record<string, unknown>> = {};
for (const [feature, name, kind] of channels.map((channel) => channel.split('.'))) {
  (api[feature] ??= {})[name] = (kind === 'call' ? caller : subscriber)(`${feature}.${name}`);
}
contextBridge.exposeInMainWorld('semeion', api);
