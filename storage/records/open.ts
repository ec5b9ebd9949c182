import { InputError } from '../../core/errors.ts';
import { backUp } from './backups.ts';
import { connectForWriting, inspect } from './database.ts';
import { explain, explained, type DamagedError } from './faults.ts';
import { readKeyFile, type Places } from './folder.ts';
import { unwrapKey } from './keys.ts';
import { formatOf, migrate, MIGRATIONS } from './migrations.ts';
import { createRecordFile } from './record-file.ts';
import { createStore, type Store } from './store.ts';

export async function keyFor(places: Places, passphrase: string): Promise<Buffer> {
  const key = await unwrapKey(readKeyFile(places), passphrase);
  if (!key) throw new InputError('That is not the passphrase.');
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
