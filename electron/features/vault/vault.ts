import { InputError } from '../../../core/errors.ts';
import type { Records } from '../../../storage/records/records.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import type { vaultContract, VaultStatus } from './contract.ts';

export interface Vault {
  readonly handlers: Handlers<typeof vaultContract>;
  /** Throws an InputError while the records are locked. */
  records(): Records;
  /** The clinician's name. */
  author(): string;
  /** What the clinic's IT has set for other features. */
  policy(): { readonly letterhead?: string; readonly knowledgePack?: string };
  /** The listener runs just before the records close: on locking, restoring and quitting. */
  onClosing(listener: () => void): void;
}

export function createVault({ notify }: Host): Vault {
  let status: VaultStatus = { state: 'unlocked' };
  const listeners: (() => void)[] = [];
  return {
    handlers: {
      status: () => status,
      lock() {
        for (const listener of listeners) listener();
        status = { state: 'locked' };
        notify.vault.onStatus(status);
      },
    },
    records() {
      throw new InputError('The records are not open');
    },
    author: () => '',
    policy: () => ({}),
    onClosing: (listener) => void listeners.push(listener),
  };
}
