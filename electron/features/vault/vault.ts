import { userInfo } from 'node:os';
import { join } from 'node:path';
import { app, safeStorage } from 'electron';
import Preferences from 'electron-store';
import { InputError } from '../../../core/errors.ts';
import { policyPath, readPolicy, type Policy } from '../../../storage/policy.ts';
import { ownBackups } from '../../../storage/records/backups.ts';
import { placesIn } from '../../../storage/records/folder.ts';
import { Keeper } from '../../../storage/records/keeper.ts';
import { createKeyringCopy } from '../../../storage/records/keyring.ts';
import type { Records } from '../../../storage/records/records.ts';
import { logFault } from '../../log.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import { lockMinutesSchema, type vaultContract, type VaultStatus } from './contract.ts';
import { answerLaterInstances } from './instance.ts';
import { watchPresence } from './presence.ts';
import { createTransfers } from './transfers.ts';

const DEFAULT_LOCK_MINUTES = 15;
/** Long enough to keep the upkeep out of the launch's way. */
const FIRST_UPKEEP_MS = 5000;
const UPKEEP_EVERY_MS = 10 * 60_000;
const AUDIT_LINES_SHOWN = 200;

export interface Vault {
  readonly handlers: Handlers<typeof vaultContract>;
  /** Throws an InputError while the records are locked. */
  records(): Records;
  /** The clinician's name. */
  author(): string;
  /** What the clinic's IT has set. */
  policy(): Policy;
  /** The listener runs just before the records close: on locking, restoring and quitting. */
  onClosing(listener: () => void): void;
}

/** A slip in the policy file must not shut the clinic, so Semeion says so and runs without it. */
function loadPolicy(): { policy: Policy; policyProblem?: string } {
  try {
    return { policy: readPolicy([policyPath(), process.env.SEMEION_POLICY ?? '']) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { policy: {}, policyProblem: `The clinic's policy is not in force. Tell your IT staff: ${error.message}` };
  }
}

export function createVault({ window, notify }: Host): Vault {
  const { policy, policyProblem } = loadPolicy();
  const backups = policy.backupFolder && join(policy.backupFolder, userInfo().username);
  const places = placesIn(join(app.getPath('userData'), 'records'), backups);
  const preferences = new Preferences({ name: 'vault', clearInvalidConfig: true });
  let lockMinutes = lockMinutesSchema.catch(DEFAULT_LOCK_MINUTES).parse(preferences.get('lockMinutes'));
  const listeners: (() => void)[] = [];

  const keeper = new Keeper(places, createKeyringCopy(places, safeStorage), { closing, changed });
  const resumed = keeper.resume();

  function closing(): void {
    for (const listener of listeners) {
      try {
        listener();
      } catch (error) {
        logFault('closing the records', error);
      }
    }
  }

  function changed(): void {
    notify.vault.onStatus(status());
    if (keeper.state === 'unlocked') setTimeout(keepUp, FIRST_UPKEEP_MS).unref();
  }

  function status(): VaultStatus {
    return { state: keeper.state, problems: [keeper.problem, policyProblem].filter((text) => text !== undefined) };
  }

  function keepUp(): void {
    keeper.keepUp(policy.retentionDays).catch((error: unknown) => logFault('the upkeep of the records', error));
  }

  setInterval(keepUp, UPKEEP_EVERY_MS).unref();
  watchPresence(keeper, window, () => policy.lockMinutes ?? lockMinutes);
  answerLaterInstances(window);
  app.on('will-quit', () => keeper.close());

  return {
    handlers: {
      ...createTransfers(keeper, places, window),
      status: () => resumed.then(status),
      create: ({ passphrase, clinician }) => keeper.create(passphrase, clinician),
      unlock: (passphrase) => keeper.unlock(passphrase),
      lock: () => keeper.lock(),
      changePassphrase: ({ current, next }) => keeper.changePassphrase(current, next),
      setClinician: (name) => keeper.store.setClinician(name),
      setLockMinutes(minutes) {
        preferences.set('lockMinutes', minutes);
        lockMinutes = minutes;
      },
      details: async () => ({
        clinician: keeper.store.clinician(),
        hasKeyring: keeper.hasKeyring,
        lockMinutes: policy.lockMinutes ?? lockMinutes,
        isLockSetByPolicy: policy.lockMinutes !== undefined,
        retentionDays: policy.retentionDays,
        backupFolder: places.backups,
        lastBackup: (await ownBackups(places, keeper.store.key)).at(0)?.at,
        problems: status().problems,
      }),
      audit: () =>
        keeper.store
          .audit()
          .slice(0, AUDIT_LINES_SHOWN)
          .map((entry) => ({
            ...entry,
            patientName: keeper.store.load(entry.consultation ?? '')?.snapshot?.patientName ?? '',
          })),
    },
    records: () => keeper.store,
    author: () => keeper.store.clinician(),
    policy: () => policy,
    onClosing: (listener) => void listeners.push(listener),
  };
}
