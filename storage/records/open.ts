import { existsSync, renameSync } from 'node:fs';
import { InputError } from '../../core/errors.ts';
import { readBackupKey } from './backup-file.ts';
import { backUp } from './backups.ts';
import { connectForWriting, inspect } from './database.ts';
import { explain, explained, DamagedError } from './faults.ts';
import { readKeyFile, writeKeyFile, type Places } from './folder.ts';
import { unwrapKey, type WrappedKey } from './keys.ts';
import { formatOf, migrate, MIGRATIONS } from './migrations.ts';
import { createRecordFile } from './record-file.ts';
import { listBackups } from './rotation.ts';
import { createStore, type Store } from './store.ts';

export async function keyFor(places: Places, passphrase: string): Promise<Buffer> {
  let wrapped: WrappedKey;
  try {
    wrapped = readKeyFile(places);
  } catch (error) {
    const [latest] = await listBackups(places.backups);
    if (!latest || !(error instanceof DamagedError)) throw error;
    return recoverKey(places, readBackupKey(latest.path), passphrase);
  }
  return unwrap(wrapped, passphrase);
}

async function unwrap(wrapped: WrappedKey, passphrase: string): Promise<Buffer> {
  const key = await unwrapKey(wrapped, passphrase);
  if (!key) throw new InputError('That is not the passphrase.');
  return key;
}

/** Every backup holds a copy of the key file, so losing that file loses no consultation. */
async function recoverKey(places: Places, copy: WrappedKey, passphrase: string): Promise<Buffer> {
  const key = await unwrap(copy, passphrase);
  inspect(places.records, key);
  if (existsSync(places.key)) explained('write', places.key, () => renameSync(places.key, `${places.key}.damaged`));
  writeKeyFile(places.key, copy);
  return key;
}

/** Opens the current records. An older format is backed up, then brought up to date. */
export async function openStore(places: Places, key: Buffer, onDamage?: (error: DamagedError) => void): Promise<Store> {
  inspect(places.records, key);
  const file = explained('open', places.records, () => createRecordFile(connectForWriting(places.records, key)));
  try {
    if (formatOf(file.db) < MIGRATIONS.length) {
      await backUp(places, file, key);
      migrate(file.db, MIGRATIONS);
    }
    return createStore(file, key, onDamage);
  } catch (error) {
    file.close();
    throw explain(error, 'open', places.records);
  }
}
