import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ConsultationEvent } from '../../../core/consultation/events.ts';
import { positionFor } from '../../../core/consultation/state.ts';
import { InputError } from '../../../core/errors.ts';
import { backUp } from '../../../storage/records/backups.ts';
import { connectForWriting } from '../../../storage/records/database.ts';
import {
  addConsultation,
  emptyRecords,
  filesIn,
  KEY,
  opened,
  provenance,
  setClock,
  temporaryFolder,
} from './support.ts';

describe('saving', () => {
  it('gives back any run of events as it was typed', async () => {
    const store = await opened();
    const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom('\0', '\ud83d', "'", 'a'));
    const event = fc.oneof(
      fc.record({ type: fc.constantFrom('note', 'plan'), text: fc.string({ unit }) }),
      fc.constant({ type: 'undo' }),
    ) as fc.Arbitrary<ConsultationEvent>;
    const check = (typed: ConsultationEvent[]) => {
      const start = provenance();
      const events: ConsultationEvent[] = [];
      store.create(start);
      for (const next of typed) {
        const position = positionFor(events, next);
        store.saveEvent(start.id, position, next, 'Dr A');
        events[position] = next;
      }
      expect(store.load(start.id)).toEqual({
        provenance: start,
        status: 'open',
        follows: null,
        events,
        snapshot: null,
      });
    };
    await fc.assert(fc.property(fc.array(event), check), { numRuns: 30 });
  });

  it('keeps the snapshot, status, follow-up and clinician after closing', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    const snapshot = addConsultation(store, { patientName: 'Łucja Nguyễn', note: '≥38 °C' });
    const next = provenance();
    store.setStatus(snapshot.id, 'finished');
    store.create(next, snapshot.id);
    store.setClinician('Dr Ó Sé');
    store.close();
    expect(() => store.load(snapshot.id)).toThrow('locked');

    const again = await opened(places);
    expect(again.load(snapshot.id)).toMatchObject({ snapshot, status: 'finished' });
    expect(again.load(next.id)?.follows).toBe(snapshot.id);
    expect(again.clinician()).toBe('Dr Ó Sé');
  });

  it('syncs every commit to the disk', async () => {
    const FULL = 2;
    expect((await opened()).file.db.pragma('synchronous', { simple: true })).toBe(FULL);
  });

  it('refuses a gap, a rewrite of the past, a repeated id and an unknown id', async () => {
    const store = await opened();
    const snapshot = addConsultation(store);
    store.saveEvent(snapshot.id, 1, { type: 'undo' }, 'Dr A');
    for (const position of [-1, 0, 3]) {
      expect(() => store.saveEvent(snapshot.id, position, { type: 'redo' }, 'Dr A')).toThrow(RangeError);
    }
    expect(() => store.create(snapshot)).toThrow(InputError);
    expect(() => store.saveEvent('other', 0, { type: 'undo' }, 'Dr A')).toThrow(InputError);
    expect(store.load(snapshot.id)?.events).toHaveLength(2);
  });

  it('writes no patient text in the clear', async () => {
    const root = temporaryFolder();
    const places = emptyRecords(root);
    const store = await opened(places);
    await backUp(places, store.file, KEY);
    addConsultation(store, { patientName: 'zyxwvut', note: 'zyxwvut' });
    store.search({ text: 'zyx', limit: 1 });
    const files = filesIn(root).filter((path) => !path.endsWith('-shm'));
    expect(files).toHaveLength(4);
    for (const path of files) expect(readFileSync(path, 'latin1')).not.toMatch(/zyxwvut|consultations|SQLite/);
  });
});

describe('the audit log', () => {
  it('logs changes after finishing, once for a run of typing, even if reopened', async () => {
    setClock('2027-03-01T09:00:00Z');
    const store = await opened();
    const { id } = addConsultation(store);
    expect(store.audit()).toEqual([]);
    store.setStatus(id, 'finished');
    for (const text of ['a', 'ab', 'abc']) store.saveEvent(id, 1, { type: 'plan', text }, 'Dr A');
    setClock('2027-03-01T09:05:00Z');
    store.setStatus(id, 'open');
    store.saveEvent(id, 2, { type: 'undo' }, 'Dr A');
    store.delete(id, 'Dr B');
    expect(store.audit(id)).toEqual([
      { at: '2027-03-01T09:05:00.000Z', who: 'Dr B', action: 'deleted', consultation: id },
      { at: '2027-03-01T09:05:00.000Z', who: 'Dr A', action: 'amended', consultation: id },
      { at: '2027-03-01T09:00:00.000Z', who: 'Dr A', action: 'amended', consultation: id },
    ]);
  });
});

describe('erasing', () => {
  /** Every page, in use or free, as someone who has the key would see it. */
  function decrypted(path: string) {
    const copy = join(temporaryFolder(), 'copy.db');
    copyFileSync(path, copy);
    const db = connectForWriting(copy, KEY);
    db.exec("PRAGMA journal_mode = DELETE; PRAGMA rekey = ''").close();
    return readFileSync(copy, 'latin1');
  }

  it('leaves no trace in the file, its log or the search index', async () => {
    const places = emptyRecords();
    const store = await opened(places);
    const snapshot = addConsultation(store, { patientName: 'qqearlier', note: 'qqsecret '.repeat(900) });
    store.setStatus(snapshot.id, 'parked');
    for (let index = 0; index < 40; index++) store.setStatus(addConsultation(store, { note: 'kept' }).id, 'finished');
    store.saveSnapshot({ ...snapshot, patientName: 'qqlater' });
    store.setStatus(snapshot.id, 'finished');
    expect(decrypted(places.records)).toMatch(/qqsecret/);

    store.delete(snapshot.id, 'Dr A');
    expect(readFileSync(`${places.records}-wal`)).toHaveLength(0);
    expect(decrypted(places.records)).toMatch(/kept/);
    expect(decrypted(places.records)).not.toMatch(/secret|earlier|later/);
    expect(store.load(snapshot.id)).toBeUndefined();
  });

  it('expires only what began before the date', async () => {
    const store = await opened();
    const [old, recent] = ['2020-01-01', '2020-01-02'].map((day) =>
      addConsultation(store, { startedAt: `${day}T00:00:00Z` }),
    );
    expect(store.expire(new Date('2020-01-02T00:00:00Z'), 10)).toBe(1);
    expect(store.ids()).toEqual([recent.id]);
    expect(store.audit()).toMatchObject([{ action: 'expired', consultation: old.id }]);
  });
});
