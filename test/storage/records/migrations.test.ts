import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ownBackups } from '../../../storage/records/backups.ts';
import { connectForWriting } from '../../../storage/records/database.ts';
import { placesIn, restoreRecords } from '../../../storage/records/folder.ts';
import { formatOf, MIGRATIONS } from '../../../storage/records/migrations.ts';
import { keyFor, openStore } from '../../../storage/records/open.ts';
import { addConsultation, digest, emptyRecords, KEY, opened, temporaryFolder } from './support.ts';

describe.each(MIGRATIONS.map((_, index) => index + 1))('stored records of format %i', (format) => {
  const fixture = join(import.meta.dirname, '../../fixtures/records', `format-${format}`);
  const { passphrase, clinician, consultations, audit } = JSON.parse(
    readFileSync(join(fixture, 'contents.json'), 'utf8'),
  );

  it.each(['folder', 'backup'])('open from their %s with all that they held', async (source) => {
    const places = placesIn(temporaryFolder());
    if (source === 'folder') cpSync(join(fixture, 'current'), places.current, { recursive: true });
    const key = await (source === 'folder'
      ? keyFor(places, passphrase)
      : restoreRecords(places, join(fixture, 'records.semeion-backup'), passphrase));
    const store = await opened(places, key);
    expect(store.ids().map((id) => store.load(id))).toEqual(consultations);
    expect([store.clinician(), store.audit()]).toEqual([clinician, audit]);
    expect(store.search({ text: 'lucja', limit: 9 })).toHaveLength(2);
  });
});

describe('an upgrade', () => {
  const latest = MIGRATIONS.length;

  async function beforeRelease(...migrations: string[]) {
    const places = emptyRecords();
    const store = await opened(places);
    const { id } = addConsultation(store);
    store.close();
    const list = MIGRATIONS as string[];
    const undo = () => void list.splice(latest);
    list.push(...migrations);
    onTestFinished(undo);
    return { places, id, undo };
  }

  it('follows a backup, and the older release then refuses the file untouched', async () => {
    const { places, id, undo } = await beforeRelease('CREATE TABLE later (x)');
    const store = await opened(places);
    expect([formatOf(store.file.db), store.ids()]).toEqual([latest + 1, [id]]);
    expect(await ownBackups(places, KEY)).toMatchObject([{ format: latest }]);
    store.close();

    undo();
    const before = digest(places.records);
    await expect(openStore(places, KEY)).rejects.toThrow('newer Semeion');
    expect(digest(places.records)).toBe(before);
  });

  it('changes nothing if any step fails', async () => {
    const { places } = await beforeRelease('DELETE FROM events', 'NOT SQL');
    await expect(openStore(places, KEY)).rejects.toThrow('syntax error');
    const db = connectForWriting(places.records, KEY);
    expect([formatOf(db), db.prepare('SELECT count(*) FROM events').pluck().get()]).toEqual([latest, 1]);
    db.close();
  });
});
