import { readFileSync, rmSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { writeUserFile } from '../files.ts';
import type { Places } from './folder.ts';

/** The system's store of secrets, in the shape of Electron's safeStorage. */
export interface SystemKeyring {
  isEncryptionAvailable(): boolean;
  /** On Linux only. */
  getSelectedStorageBackend?(): string;
  encryptString(text: string): Buffer;
  decryptString(sealed: Buffer): string;
}

/** A second copy of the key, which spares the passphrase. Whatever goes wrong with it, the passphrase still works. */
export interface KeyringCopy {
  save(key: Buffer): void;
  /** Undefined if there is no keyring, or it has lost its secret. */
  read(): Buffer | undefined;
  /** Marks the records as left unattended, so that starting Semeion again is no way past the lock. */
  hold(): void;
  release(): void;
  /** A hold ends when the machine restarts, since someone must then log in. */
  isHeld(): boolean;
}

export function createKeyringCopy({ current }: Places, system: SystemKeyring): KeyringCopy {
  const path = join(current, 'keyring.bin');
  const holdPath = join(current, 'held');
  // basic_text encrypts with a password that is written in Chromium's source.
  const isReal = (): boolean =>
    !['basic_text', 'unknown'].includes(system.getSelectedStorageBackend?.() ?? '') && system.isEncryptionAvailable();

  return {
    save: (key) => ifPossible(() => isReal() && writeUserFile(path, system.encryptString(key.toString('hex')))),
    read: () =>
      ifPossible(() => {
        const sealed = readFileSync(path);
        return isReal() ? Buffer.from(system.decryptString(sealed), 'hex') : undefined;
      }),
    hold() {
      try {
        writeUserFile(holdPath, '');
      } catch {
        ifPossible(() => rmSync(path));
      }
    },
    release: () => ifPossible(() => rmSync(holdPath)),
    isHeld: () => (ifPossible(() => statSync(holdPath).mtimeMs) ?? -Infinity) > Date.now() - 1000 * uptime(),
  };
}

function ifPossible<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
