import { existsSync, mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { PARTIAL_PREFIX } from '../../../storage/records/backup-file.ts';
import { backUp, ownBackups } from '../../../storage/records/backups.ts';
import { DamagedError } from '../../../storage/records/faults.ts';
import { hasRecords, placesIn, restoreRecords } from '../../../storage/records/folder.ts';
import { backupName, DAY_MS, outdated, type Backup } from '../../../storage/records/rotation.ts';
import { keepUp } from '../../../storage/records/upkeep.ts';
import {
  addConsultation,
  digest,
  emptyRecords,
  filesIn,
  KEY,
  opened,
  PASSPHRASE,
  setClock,
  temporaryFolder,
} from './support.ts';

const HOUR_MS = DAY_MS / 24;

describe('rotation', () => {
  function after(times: number[], format: (time: number) => number = () => 1) {
    let kept: Backup[] = [];
    for (const time of times) {
      kept.unshift({ path: '', at: new Date(time).toISOString(), fingerprint: '', format: format(time) });
      const dropped = outdated(kept);
      kept = kept.filter((backup) => !dropped.includes(backup));
    }
    return kept.map(({ at }) => Date.parse(at));
  }

  it('keeps the newest, at most 11, and under regular use none older than 35 days', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 1, max: 96 }), { minLength: 1, maxLength: 150, size: 'max' }), (gaps) => {
        let time = Date.UTC(2027, 0, 1);
        const kept = after(gaps.map((hours) => (time += hours * HOUR_MS)));
        expect(kept[0]).toBe(time);
        expect(kept.length).toBeLessThanOrEqual(11);
        expect(time - kept.at(-1)!).toBeLessThan(35 * DAY_MS);
      }),
    );
  });

  it('keeps a week of days after a jump of the clock', () => {
    const days = [1, 2, 3, 4, 5, 6, 9000].map((day) => day * DAY_MS);
    expect(after(days)).toEqual(days.toReversed());
  });

  it('keeps the backup made before an upgrade beside the later ones of that day', () => {
    expect(after([1, 2, 3, 4], (time) => (time < 3 ? 1 : 2))).toEqual([4, 2]);
  });
});

describe('a backup', () => {
  async function backedUp() {
    const places = emptyRecords();
    const store = await opened(places);
    const snapshot = addConsultation(store, { note: 'cough' });
    await backUp(places, store.file, KEY);
    return { places, store, snapshot, backup: (await ownBackups(places, KEY))[0].path };
  }

  it('is whole although the GP types and deletes meanwhile, and opens on another machine', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    const ids = Array.from({ length: 30 }, () => addConsultation(store, { note: 'cough '.repeat(9000) }).id);
    const deleted: string[] = [];
    const typing = setInterval(() => {
      deleted.push(addConsultation(store).id);
      store.delete(deleted.at(-1)!, 'Dr Test');
    });
    await backUp(places, store.file, KEY).finally(() => clearInterval(typing));
    expect(deleted).not.toEqual([]);

    const elsewhere = placesIn(temporaryFolder());
    const [{ path }] = await ownBackups(places, KEY);
    const restored = await opened(elsewhere, await restoreRecords(elsewhere, path, PASSPHRASE));
    expect(restored.ids()).toEqual(ids);
    expect(restored.search({ text: 'cough', limit: 99 })).toHaveLength(30);
  });

  it('holds the file still while it is read', async () => {
    const { places, store, snapshot } = await backedUp();
    const chunks = store.file.bytes();
    chunks.next();
    const before = digest(places.records);
    store.delete(snapshot.id, 'Dr Test');
    expect(digest(places.records)).toBe(before);
    chunks.return(undefined);
    expect(digest(places.records)).not.toBe(before);
  });

  it('leaves nothing behind if the records are locked meanwhile', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    const running = backUp(places, store.file, KEY);
    store.close();
    await expect(running).rejects.toThrow('locked before');
    expect(readdirSync(places.backups)).toEqual([]);
  });

  it('of damaged records never displaces a good one, whichever page is hit', async () => {
    const { places, store, backup } = await backedUp();
    addConsultation(store, { note: 'long '.repeat(3000) });
    store.file.flush();
    const pages = store.file.db.prepare<[], number>('SELECT pageno FROM dbstat').pluck().all();
    const whole = readFileSync(places.records);
    for (const offset of pages.map((page) => page * 4096 - 1000)) {
      writeFileSync(places.records, whole.with(offset, whole[offset] ^ 1));
      await expect(backUp(places, store.file, KEY)).rejects.toThrow(new DamagedError(places.records));
    }
    expect(filesIn(places.backups)).toEqual([backup]);
  });

  it('that is damaged, cut short, foreign or under another passphrase is not restored', async () => {
    const { backup } = await backedUp();
    const whole = readFileSync(backup);
    const elsewhere = placesIn(temporaryFolder());
    await expect(restoreRecords(elsewhere, backup, 'not the passphrase')).rejects.toThrow('not the passphrase');
    for (const [bytes, message] of [
      [whole.with(5000, whole[5000] ^ 1), `${backup} is damaged`],
      [whole.subarray(0, -100), 'not copied whole'],
      ['', 'not a Semeion backup'],
    ] as const) {
      writeFileSync(backup, bytes);
      await expect(restoreRecords(elsewhere, backup, PASSPHRASE)).rejects.toThrow(message);
    }
    expect([hasRecords(elsewhere), existsSync(elsewhere.incoming)]).toEqual([false, false]);
  });

  it("clears away an abandoned copy, but never another's files", async () => {
    const { places, store } = await backedUp();
    const others = ['notes.txt', backupName({ at: '2020-01-01T00:00:00.000Z', fingerprint: 'aaaaaaaa', format: 1 })];
    for (const name of others) writeFileSync(join(places.backups, name), '');
    mkdirSync(join(places.backups, `${PARTIAL_PREFIX}x`));
    utimesSync(join(places.backups, `${PARTIAL_PREFIX}x`), 0, 0);
    await backUp(places, store.file, KEY);
    expect(readdirSync(places.backups)).toHaveLength(3);
    expect(readdirSync(places.backups)).toEqual(expect.arrayContaining(others));
  });
});

describe('upkeep', () => {
  it('backs up once an hour, also after the clock is put back', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    const backupsAt = async (time: string) => {
      setClock(`2027-03-01T${time}Z`);
      await keepUp(places, store);
      return (await ownBackups(places, KEY)).map(({ at }) => at.slice(11, 16));
    };
    expect(await backupsAt('09:00')).toEqual(['09:00']);
    expect(await backupsAt('09:59')).toEqual(['09:00']);
    expect(await backupsAt('10:00')).toEqual(['10:00']);
    expect(await backupsAt('08:00')).toEqual(['10:00', '08:00']);
  });

  it('erases nothing unless a retention time is set', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    for (let count = 0; count < 12; count++) addConsultation(store, { startedAt: '2001-01-01T00:00:00Z' });
    const { id } = addConsultation(store);
    await keepUp(places, store);
    expect(store.ids()).toHaveLength(13);
    await keepUp(places, store, 30);
    expect(store.ids()).toEqual([id]);
  });
});
