import { statSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import Sqlite, { type Database, type Options } from 'better-sqlite3';
import { InputError } from '../../core/errors.ts';
import { DamagedError, explained } from './faults.ts';
import { formatOf, MIGRATIONS } from './migrations.ts';

/** A larger file would delay the launch. Each backup checks it instead. */
const CHECKED_ON_OPENING_BYTES = 8 * 2 ** 20;
const SLICE_MS = 2;

function connect(path: string, key: Buffer, options: Options): Database {
  const db = new Sqlite(path, { timeout: 0, ...options });
  // The key is random already, so "raw" spares the cipher's own derivation.
  db.exec(`PRAGMA cipher = 'chacha20'; PRAGMA key = 'raw:${key.toString('hex')}'`);
  return db;
}

/** The only connection to the file until it closes. It creates a missing file. */
export function connectForWriting(path: string, key: Buffer): Database {
  const db = connect(path, key, {});
  try {
    return db.exec(`
      PRAGMA locking_mode = EXCLUSIVE;
      PRAGMA journal_mode = WAL;
      PRAGMA synchronous = FULL;
      PRAGMA fullfsync = ON;
      PRAGMA secure_delete = ON;
      PRAGMA temp_store = MEMORY;
      PRAGMA foreign_keys = ON;
      BEGIN IMMEDIATE; COMMIT`);
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Refuses a damaged or newer file, through a connection that cannot change it. */
export function inspect(path: string, key: Buffer): void {
  explained('open', path, () => {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (!size) throw new DamagedError(path);
    const db = connect(path, key, { readonly: true });
    try {
      const format = formatOf(db);
      if (format > MIGRATIONS.length) {
        throw new InputError(`These records were saved by a newer Semeion (format ${format}). Install that version.`);
      }
      const isSound = size > CHECKED_ON_OPENING_BYTES || db.pragma('quick_check', { simple: true }) === 'ok';
      if (format === 0 || !isSound) throw new DamagedError(path);
    } finally {
      db.close();
    }
  });
}

/** Reads every page in use, which checks its authentication tag, in slices short enough to keep the app responsive. */
export async function readThrough(db: Database, signal?: AbortSignal): Promise<void> {
  const tables = db.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table' AND rootpage").pluck();
  // dbstat visits the indexes too, but not the last page of a long value.
  for (const source of ['pageno FROM dbstat', ...tables.all().map((name) => `* FROM "${name}"`)]) {
    const rows = db.prepare(`SELECT ${source}`).raw().iterate();
    try {
      for (let since = performance.now(); !rows.next().done;) {
        if (performance.now() - since < SLICE_MS) continue;
        await setImmediate();
        signal?.throwIfAborted();
        since = performance.now();
      }
    } finally {
      rows.return?.();
    }
  }
}
