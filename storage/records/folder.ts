import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { copyFile, chmod, open } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { writeUserFile } from '../files.ts';
import { readBackupKey, TRAILER_BYTES, verify } from './backup-file.ts';
import { connectForWriting, inspect } from './database.ts';
import { DamagedError, explain, explained } from './faults.ts';
import { createKey, unwrapKey, wrapKey, wrappedKeySchema, type WrappedKey } from './keys.ts';
import { migrate, MIGRATIONS } from './migrations.ts';
import { createTables } from './tables.ts';

const RECORDS_FILE = 'records.db';
const KEY_FILE = 'key.json';

/** Where one account's records live. */
export interface Places {
  /** The records and their keys. It is replaced only as a whole. */
  readonly current: string;
  readonly records: string;
  readonly key: string;
  readonly incoming: string;
  readonly setAside: string;
  readonly backups: string;
}

export function placesIn(root: string, backups = join(root, 'backups')): Places {
  const current = join(root, 'current');
  return {
    current,
    records: join(current, RECORDS_FILE),
    key: join(current, KEY_FILE),
    incoming: join(root, 'incoming'),
    setAside: join(root, 'set-aside'),
    backups,
  };
}

/** A folder that cannot be looked into is an error, never a first run. */
export function hasRecords({ current }: Places): boolean {
  return explained('open', current, () => statSync(current, { throwIfNoEntry: false }) !== undefined);
}

export function readKeyFile(places: Places): WrappedKey {
  try {
    return wrappedKeySchema.parse(JSON.parse(readFileSync(places.key, 'utf8')));
  } catch (error) {
    const { code = 'ENOENT' } = error as NodeJS.ErrnoException;
    throw code === 'ENOENT' ? new DamagedError(places.key) : explain(error, 'read', places.key);
  }
}

export function writeKeyFile(path: string, wrapped: WrappedKey): void {
  writeUserFile(path, `${JSON.stringify(wrapped, null, 2)}\n`);
}

/** Starts empty records and returns their key. Any earlier records are set aside. */
export async function createRecords(places: Places, passphrase: string, clinician: string): Promise<Buffer> {
  const key = createKey();
  await install(places, await wrapKey(key, passphrase), (path) => {
    const db = connectForWriting(path, key);
    try {
      migrate(db, MIGRATIONS);
      createTables(db).setClinician(clinician);
    } finally {
      db.close();
    }
  });
  return key;
}

/** Makes a backup the current records and returns their key. `beforeSwap` runs once the backup has proved sound. */
export async function restoreRecords(
  places: Places,
  backup: string,
  passphrase: string,
  beforeSwap?: () => void,
): Promise<Buffer> {
  const wrapped = readBackupKey(backup);
  const key = await unwrapKey(wrapped, passphrase);
  if (!key) throw new InputError('That is not the passphrase of this backup.');
  await install(places, wrapped, async (path) => {
    await copyFile(backup, path);
    await chmod(path, 0o600);
    await dropTrailer(path);
    try {
      inspect(path, key);
      await verify(path, key);
    } catch (error) {
      throw explain(error, 'read', backup) instanceof DamagedError ? new DamagedError(backup) : error;
    }
    beforeSwap?.();
  });
  return key;
}

async function dropTrailer(path: string): Promise<void> {
  const handle = await open(path, 'r+');
  try {
    await handle.truncate((await handle.stat()).size - TRAILER_BYTES);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

/** Builds the new folder beside the current one, which it then renames and never deletes. */
async function install(
  places: Places,
  wrapped: WrappedKey,
  fill: (path: string) => void | Promise<void>,
): Promise<void> {
  const { incoming, current, setAside } = places;
  const clear = (): void => rmSync(incoming, { recursive: true, force: true });
  try {
    clear();
    mkdirSync(incoming, { recursive: true, mode: 0o700 });
    writeKeyFile(join(incoming, KEY_FILE), wrapped);
    await fill(join(incoming, RECORDS_FILE));
    if (existsSync(current)) {
      mkdirSync(setAside, { recursive: true });
      renameSync(current, join(setAside, new Date().toISOString().replaceAll(':', '-')));
    }
    renameSync(incoming, current);
  } catch (error) {
    if (existsSync(incoming)) clear();
    throw explain(error, 'write', current);
  }
}
