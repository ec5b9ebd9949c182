import type { BrowserWindow } from 'electron';
import type { Notifiers } from '../ipc/contract.ts';

/** What every feature is given. */
export interface Host {
  /** The app's one window, and the parent of native dialogs. */
  readonly window: BrowserWindow;
  readonly notify: Notifiers;
}
