import { InputError } from '../../core/errors.ts';
import { writeBackup } from './backup-file.ts';
import { rewrapBackups } from './backups.ts';
import { exportRecords } from './export.ts';
import { DamagedError } from './faults.ts';
import { createRecords, hasRecords, readKeyFile, restoreRecords, writeKeyFile, type Places } from './folder.ts';
import type { KeyringCopy } from './keyring.ts';
import { wrapKey } from './keys.ts';
import { keyFor, openStore } from './open.ts';
import type { Store } from './store.ts';
import { keepUp } from './upkeep.ts';

export type KeeperState = 'first-run' | 'locked' | 'unlocked' | 'damaged';

export interface KeeperListener {
  /** Runs while the records can still be written. */
  closing(): void;
  changed(): void;
}

/** Takes one account's records through first run, locking, damage and restoring. */
export class Keeper {
  state: KeeperState = 'locked';
  problem?: string;
  readonly #places: Places;
  readonly #keyring: KeyringCopy;
  readonly #listener: KeeperListener;
  #store?: Store;
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(places: Places, keyring: KeyringCopy, listener: KeeperListener) {
    this.#places = places;
    this.#keyring = keyring;
    this.#listener = listener;
  }

  get store(): Store {
    if (!this.#store) throw new InputError('The records are locked.');
    return this.#store;
  }

  get hasKeyring(): boolean {
    return this.#keyring.read()?.equals(this.store.key) ?? false;
  }

  /** At launch, and when the screen is unlocked. If the keyring fails, the passphrase will show what is wrong. */
  resume(): Promise<void> {
    return this.#inTurn(async () => {
      if (this.state !== 'locked') return;
      if (!hasRecords(this.#places)) return this.#enter('first-run');
      const key = this.#keyring.isHeld() ? undefined : this.#keyring.read();
      if (key) await this.#open(key);
    }).catch((error: unknown) => {
      if (!(error instanceof InputError)) throw error;
    });
  }

  create(passphrase: string, clinician: string): Promise<void> {
    return this.#inTurn(async () => {
      if (this.#store) throw new InputError('The records are open already.');
      await this.#admit(await createRecords(this.#places, passphrase, clinician));
    });
  }

  unlock(passphrase: string): Promise<void> {
    return this.#inTurn(async () => {
      try {
        if (!this.#store) await this.#admit(await keyFor(this.#places, passphrase));
      } catch (error) {
        if (error instanceof DamagedError) this.#enter('damaged', error.message);
        throw error;
      }
    });
  }

  restore(backup: string, passphrase: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.#admit(await restoreRecords(this.#places, backup, passphrase, () => this.close()));
      this.#log('restored');
    });
  }

  /** Closes the records until the passphrase is typed or the system has had a login. */
  lock(): void {
    if (!this.#store) return;
    this.#keyring.hold();
    this.close();
  }

  /** Whoever comes next must log in, which is as good as the passphrase where there is a keyring. */
  lockWithScreen(): void {
    this.#keyring.release();
    this.close();
  }

  close(state: KeeperState = 'locked', problem?: string): void {
    const store = this.#store;
    if (!store) return;
    try {
      this.#listener.closing();
    } finally {
      this.#store = undefined;
      store.close();
      this.#enter(state, problem);
    }
  }

  /** Shows that the GP is at the keyboard, before what would let the records out. */
  async confirm(passphrase: string): Promise<void> {
    if (!this.hasKeyring) await keyFor(this.#places, passphrase);
  }

  changePassphrase(current: string, next: string): Promise<void> {
    return this.#inTurn(async () => {
      await this.confirm(current);
      const { key } = this.store;
      const wrapped = await wrapKey(key, next);
      this.#log('passphrase-changed');
      writeKeyFile(this.#places.key, wrapped);
      await rewrapBackups(this.#places, key).catch(({ message }: Error) => {
        throw new InputError(
          `The passphrase is changed, but some automatic backups still have the old one. ${message}`,
        );
      });
    });
  }

  backUpTo(path: string): Promise<void> {
    return this.#inTurn(() => writeBackup(this.store.file, this.store.key, readKeyFile(this.#places), path));
  }

  exportTo(path: string): Promise<void> {
    return this.#inTurn(() => {
      this.#log('exported');
      return exportRecords(this.store, path);
    });
  }

  /** A failure is shown, but never interrupts the consultation. */
  keepUp(retentionDays?: number): Promise<void> {
    return this.#inTurn(async () => {
      if (!this.#store) return;
      let problem: string | undefined;
      try {
        await keepUp(this.#places, this.store, retentionDays);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const advice = error instanceof DamagedError ? ' Restore a backup from Settings.' : '';
        problem = `The automatic backup failed. ${error.message}${advice}`;
      }
      if (this.state === 'unlocked' && problem !== this.problem) this.#enter('unlocked', problem);
    });
  }

  async #admit(key: Buffer): Promise<void> {
    await this.#open(key);
    this.#keyring.save(key);
    this.#keyring.release();
  }

  async #open(key: Buffer): Promise<void> {
    // The call that met the damage must unwind before the file can close.
    const onDamage = ({ message }: DamagedError): void => queueMicrotask(() => this.close('damaged', message));
    this.#store = await openStore(this.#places, key, onDamage);
    this.#enter('unlocked');
  }

  #enter(state: KeeperState, problem?: string): void {
    this.state = state;
    this.problem = problem;
    this.#listener.changed();
  }

  #log(action: 'restored' | 'exported' | 'passphrase-changed'): void {
    this.store.log(action, this.store.clinician());
  }

  /** One at a time, so that a backup never meets a restore or a change of passphrase. */
  #inTurn(action: () => Promise<void>): Promise<void> {
    const turn = this.#lastTurn.then(action);
    this.#lastTurn = turn.catch(() => undefined);
    return turn;
  }
}
