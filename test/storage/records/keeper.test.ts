import { readdirSync, readFileSync, truncateSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { readBackupKey } from '../../../storage/records/backup-file.ts';
import { ownBackups } from '../../../storage/records/backups.ts';
import { placesIn, readKeyFile } from '../../../storage/records/folder.ts';
import { Keeper } from '../../../storage/records/keeper.ts';
import { createKeyringCopy } from '../../../storage/records/keyring.ts';
import { unwrapKey, wrapKey } from '../../../storage/records/keys.ts';
import { addConsultation, digest, emptyRecords, filesIn, KEY, PASSPHRASE, temporaryFolder } from './support.ts';

function keyring(secret = 'one', backend = 'gnome_libsecret') {
  return {
    isEncryptionAvailable: () => true,
    getSelectedStorageBackend: () => backend,
    encryptString: (text: string) => Buffer.from(`${secret}:${text}`),
    decryptString(sealed: Buffer) {
      if (!sealed.toString().startsWith(`${secret}:`)) throw new Error('Cannot decrypt');
      return sealed.toString().slice(secret.length + 1);
    },
  };
}

async function launch(places = emptyRecords(), system = keyring('one', 'basic_text'), closing = () => {}) {
  const keeper = new Keeper(places, createKeyringCopy(places, system), { closing, changed() {} });
  onTestFinished(() => keeper.close());
  await keeper.resume();
  return keeper;
}

/** Records that the keyring opens, which spares a test the slow derivation. */
async function unlocked(closing?: () => void) {
  const places = emptyRecords();
  createKeyringCopy(places, keyring()).save(KEY);
  const keeper = await launch(places, keyring(), closing);
  return { places, keeper, id: addConsultation(keeper.store, { note: 'cough' }).id };
}

describe('the passphrase', () => {
  it('is chosen at the first run, and needed at each start when the keyring is basic_text', async () => {
    const places = placesIn(join(temporaryFolder(), 'records'));
    const first = await launch(places);
    expect(first.state).toBe('first-run');
    await expect(first.create('short', 'Dr A')).rejects.toThrow('at least 10');
    await first.create(PASSPHRASE, 'Dr A');
    const key = first.store.key.toString('hex');
    first.close();
    for (const path of filesIn(places.current)) expect(readFileSync(path, 'latin1')).not.toContain(key);

    const second = await launch(places);
    await expect(second.unlock('not the passphrase')).rejects.toThrow('not the passphrase');
    expect(() => second.store).toThrow('locked');
    await second.unlock(PASSPHRASE);
    expect(second.store.clinician()).toBe('Dr A');
  });

  it('is the same however its accents were composed', async () => {
    const passphrase = 'crème brûlée à côté';
    expect(await unwrapKey(await wrapKey(KEY, passphrase), passphrase.normalize('NFD'))).toEqual(KEY);
  });

  it('changes for the records and their automatic backups', async () => {
    const places = emptyRecords();
    const keeper = await launch(places);
    await keeper.unlock(PASSPHRASE);
    await keeper.keepUp();
    await expect(keeper.changePassphrase('a wrong guess', 'a new passphrase')).rejects.toThrow('not the passphrase');
    await keeper.changePassphrase(PASSPHRASE, 'a new passphrase');
    keeper.lock();
    await expect(keeper.unlock(PASSPHRASE)).rejects.toThrow('not the passphrase');
    await keeper.unlock('a new passphrase');
    expect(readBackupKey((await ownBackups(places, KEY))[0].path)).toEqual(readKeyFile(places));
    expect(keeper.store.audit()).toMatchObject([{ action: 'passphrase-changed' }]);
  });
});

describe('the keyring', () => {
  it('once lost leads to the passphrase, and then works again', async () => {
    const { places, keeper, id } = await unlocked();
    keeper.close();
    const roamed = await launch(places, keyring('two'));
    expect([roamed.state, roamed.problem]).toEqual(['locked', undefined]);
    await roamed.unlock(PASSPHRASE);
    roamed.close();
    expect((await launch(places, keyring('two'))).store.ids()).toEqual([id]);
  });

  it('is no way past the lock until the machine restarts', async () => {
    const { places, keeper } = await unlocked();
    keeper.lock();
    expect((await launch(places, keyring())).state).toBe('locked');
    utimesSync(join(places.current, 'held'), 0, 0);
    expect((await launch(places, keyring())).state).toBe('unlocked');
  });

  it('reopens the records after the screen was locked', async () => {
    const { keeper } = await unlocked();
    keeper.lock();
    keeper.lockWithScreen();
    expect(keeper.state).toBe('locked');
    await keeper.resume();
    expect(keeper.state).toBe('unlocked');
  });
});

describe('closing', () => {
  it('first lets the app save', async () => {
    const { keeper, id } = await unlocked(() => keeper.store.setStatus(id, 'parked'));
    keeper.close();
    await keeper.resume();
    expect(keeper.store.load(id)?.status).toBe('parked');
  });
});

describe('damage', () => {
  it('leads to a restore that keeps the damaged file', async () => {
    const { places, keeper, id } = await unlocked();
    await keeper.keepUp();
    keeper.close();
    truncateSync(places.records, 10_000);
    const damaged = digest(places.records);
    await keeper.resume();
    await expect(keeper.unlock(PASSPHRASE)).rejects.toThrow('damaged');
    expect(keeper.state).toBe('damaged');

    await keeper.restore((await ownBackups(places, KEY))[0].path, PASSPHRASE);
    expect(keeper.store.ids()).toEqual([id]);
    expect(keeper.store.audit()).toMatchObject([{ action: 'restored' }]);
    expect(digest(join(places.setAside, readdirSync(places.setAside)[0], 'records.db'))).toBe(damaged);
  });

  it('met while working closes the records', async () => {
    const { places, keeper, id } = await unlocked();
    keeper.store.file.flush();
    writeFileSync(places.records, readFileSync(places.records).fill(7, 4096));
    keeper.store.file.db.pragma('shrink_memory');
    expect(() => keeper.store.load(id)).toThrow('damaged');
    await expect.poll(() => keeper.state).toBe('damaged');
  });

  it('to the key file is mended from a backup, and loses nothing newer', async () => {
    const { places, keeper } = await unlocked();
    await keeper.keepUp();
    addConsultation(keeper.store);
    keeper.lock();
    const damaged = JSON.stringify({ ...readKeyFile(places), salt: '0'.repeat(32) });
    writeFileSync(places.key, damaged);
    await keeper.unlock(PASSPHRASE);
    expect(keeper.store.ids()).toHaveLength(2);
    expect(readFileSync(`${places.key}.damaged`, 'utf8')).toBe(damaged);
  });

  it('to the backup folder is reported without stopping the work', async () => {
    const { places, keeper } = await unlocked();
    writeFileSync(places.backups, '');
    await keeper.keepUp();
    expect([keeper.state, keeper.problem]).toEqual(['unlocked', expect.stringContaining(places.backups)]);
  });
});

describe('the export', () => {
  it('holds every consultation and the audit log', async () => {
    const { keeper, id } = await unlocked();
    const path = join(temporaryFolder(), 'all.jsonl');
    await keeper.exportTo(path);
    const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
    expect(lines.map((line) => JSON.parse(line))).toMatchObject([
      { type: 'export', format: 1 },
      { type: 'consultation', ...keeper.store.load(id) },
      { type: 'audit', action: 'exported' },
    ]);
    await expect(keeper.exportTo(join(path, 'inside'))).rejects.toThrow('Cannot write');
  });
});
