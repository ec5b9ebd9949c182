import { z } from 'zod';
import type { KeeperState } from '../../../storage/records/keeper.ts';
import type { AuditEntry } from '../../../storage/records/records.ts';
import { call, notice } from '../../ipc/define.ts';

export interface VaultStatus {
  readonly state: KeeperState;
  /** What the GP should know of the records, the backups or the clinic's policy. */
  readonly problems: readonly string[];
}

export interface VaultDetails {
  readonly clinician: string;
  /** Whether the system keyring holds the key, which then stands in for the passphrase. */
  readonly hasKeyring: boolean;
  readonly lockMinutes: number;
  readonly isLockSetByPolicy: boolean;
  readonly retentionDays?: number;
  readonly backupFolder: string;
  readonly lastBackup?: string;
  readonly problems: readonly string[];
}

/** An automatic backup has its time; a file that the GP chose has none. */
export interface BackupChoice {
  readonly path: string;
  readonly at?: string;
}

export interface AuditLine extends AuditEntry {
  /** Empty if no name was given, or the consultation is erased. */
  readonly patientName: string;
}

/** The path written, or null if the GP cancelled. */
type Saved = string | null;

const passphrase = z.string().max(1000);
const clinician = z.string().trim().min(1, 'Enter your name').max(120);

export const lockMinutesSchema = z.int().min(1).max(120);

export const vaultContract = {
  status: call(z.void()).returns<VaultStatus>(),
  /** Starts empty records, and sets any others aside. */
  create: call(z.strictObject({ clinician, passphrase })),
  unlock: call(passphrase),
  lock: call(z.void()),
  details: call(z.void()).returns<VaultDetails>(),
  setClinician: call(clinician),
  setLockMinutes: call(lockMinutesSchema),
  changePassphrase: call(z.strictObject({ current: passphrase, next: passphrase })),
  backUp: call(z.void()).returns<Saved>(),
  exportAll: call(passphrase).returns<Saved>(),
  backups: call(z.void()).returns<BackupChoice[]>(),
  chooseBackup: call(z.void()).returns<BackupChoice | null>(),
  /** Takes only a path that `backups` or `chooseBackup` gave. */
  restore: call(z.strictObject({ path: z.string().max(4096), passphrase })),
  audit: call(z.void()).returns<AuditLine[]>(),
  onStatus: notice<VaultStatus>(),
};
