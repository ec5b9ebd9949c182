import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import type { Provenance, Snapshot } from '../../../core/consultation/snapshot.ts';
import { connectForWriting } from '../../../storage/records/database.ts';
import { placesIn, writeKeyFile } from '../../../storage/records/folder.ts';
import { createKey, wrapKey } from '../../../storage/records/keys.ts';
import { migrate, MIGRATIONS } from '../../../storage/records/migrations.ts';
import { openStore } from '../../../storage/records/open.ts';
import type { Records } from '../../../storage/records/records.ts';

export const PASSPHRASE = 'seven herons wade slowly';
export const KEY = createKey();
// Deriving is slow on purpose, so the tests share one wrapped key.
const WRAPPED = await wrapKey(KEY, PASSPHRASE);

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'semeion-records-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function emptyRecords(root = temporaryFolder()) {
  const places = placesIn(root);
  mkdirSync(places.current, { recursive: true });
  writeKeyFile(places.key, WRAPPED);
  const db = connectForWriting(places.records, KEY);
  migrate(db, MIGRATIONS);
  db.close();
  return places;
}

export async function opened(places = emptyRecords(), key = KEY) {
  const store = await openStore(places, key);
  onTestFinished(() => store.close());
  return store;
}

export function provenance(startedAt = new Date().toISOString()): Provenance {
  const knowledge = { name: 'Test', version: '1', origin: 'Test', notice: 'Test', checksum: '0' };
  return { id: randomUUID(), startedAt, author: 'Dr Test', knowledge, appVersion: '0.1.0' };
}

export function addConsultation(records: Records, shown: Partial<Snapshot> = {}) {
  const start = provenance(shown.startedAt);
  const blank = { age: 40, sex: null, patientName: '', note: '', findings: [], assessment: null, diagnosis: null };
  const snapshot: Snapshot = { ...start, ...blank, plan: '', safetyNet: '', ...shown };
  records.create(start);
  records.saveEvent(start.id, 0, { type: 'note', text: snapshot.note }, 'Dr Test');
  records.saveSnapshot(snapshot);
  return snapshot;
}

export function filesIn(folder: string) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map(({ parentPath, name }) => join(parentPath, name));
}

export const digest = (path: string) => createHash('sha256').update(readFileSync(path)).digest('hex');

export function setClock(time: string) {
  vi.setSystemTime(time);
  onTestFinished(() => void vi.useRealTimers());
}
