import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { PARTIAL_PREFIX, replaceBackupKey, writeBackup } from './backup-file.ts';
import { explain } from './faults.ts';
import { readKeyFile, type Places } from './folder.ts';
import { fingerprint } from './keys.ts';
import { formatOf } from './migrations.ts';
import type { RecordFile } from './record-file.ts';
import { backupName, DAY_MS, listBackups, outdated, type Backup } from './rotation.ts';

/** The automatic backups of the records with this key, newest first. Those of other records are never touched. */
export async function ownBackups(places: Places, key: Buffer): Promise<Backup[]> {
  return (await listBackups(places.backups)).filter((backup) => backup.fingerprint === fingerprint(key));
}

/** Adds an automatic backup, and only then drops the outdated ones. */
export async function backUp(places: Places, file: RecordFile, key: Buffer): Promise<void> {
  const name = backupName({ at: new Date().toISOString(), fingerprint: fingerprint(key), format: formatOf(file.db) });
  const path = join(places.backups, name);
  try {
    await mkdir(places.backups, { recursive: true, mode: 0o700 });
    await writeBackup(file, key, readKeyFile(places), path);
    // Backups dated ahead of the clock must not push out the one that is really the newest.
    const earlier = (await ownBackups(places, key)).filter((backup) => backup.path <= path);
    for (const backup of outdated(earlier)) await rm(backup.path, { force: true });
    await removeAbandoned(places.backups);
    await rewrapBackups(places, key);
  } catch (error) {
    throw explain(error, 'back up to', places.backups);
  }
}

/** A backup that a crash cut short would keep erased consultations for ever. */
async function removeAbandoned(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    const isAbandoned = name.startsWith(PARTIAL_PREFIX) && Date.now() - (await stat(path)).mtimeMs > DAY_MS;
    if (isAbandoned) await rm(path, { recursive: true, force: true });
  }
}

/** Gives the automatic backups the current passphrase, so that an old one opens none of them. */
export async function rewrapBackups(places: Places, key: Buffer): Promise<void> {
  const wrapped = readKeyFile(places);
  for (const { path } of await ownBackups(places, key)) {
    await replaceBackupKey(path, wrapped).catch((error: unknown) => {
      throw explain(error, 'update', path);
    });
  }
}
