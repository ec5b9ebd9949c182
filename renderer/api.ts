import type { Api } from '../electron/ipc/contract.ts';

declare global {
  interface Window {
    readonly semeion: Api;
  }
}

/** A call that fails rejects with an Error whose message is fit to show. Pass plain data, not a `$state` proxy. */
export const api: Api = window.semeion;
