import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Database, Statement } from 'better-sqlite3';
import type { ConsultationEvent } from '../../core/consultation/events.ts';
import type { Provenance, Snapshot } from '../../core/consultation/snapshot.ts';
import { EMPTY_STATE } from '../../core/consultation/state.ts';
import { InputError } from '../../core/errors.ts';
import { createHistory, describe } from './history.ts';
import type { AuditEntry, Records, Status } from './records.ts';

/** Typing in a finished consultation is logged once in this time, not once a key. */
const AMENDMENT_MS = 60_000;

/** What the vault needs beside the consultations. */
export interface Tables extends Records {
  clinician(): string;
  setClinician(name: string): void;
  log(action: AuditEntry['action'], who: string): void;
  /** Erases up to `most` consultations that began before the date, and says how many. */
  expire(before: Date, most: number): number;
  /** Oldest first. */
  ids(): string[];
}

interface Row {
  readonly number: number;
  readonly status: Status;
  readonly was_finished: number;
  readonly follows: string | null;
  readonly provenance: string;
}

/** The SQL behind the records. The caller puts each call in a transaction. */
export function createTables(db: Database): Tables {
  const prepared: Record<string, Statement> = {};
  const sql = (source: string): Statement => (prepared[source] ??= db.prepare(source));
  const value = <T>(source: string, ...parameters: unknown[]): T =>
    sql(source)
      .pluck()
      .get(...parameters) as T;
  const column = (source: string, ...parameters: unknown[]): string[] =>
    sql(source)
      .pluck()
      .all(...parameters) as string[];
  const history = createHistory(db, snapshotAt);

  function snapshotAt(number: number): Snapshot | null {
    const deflated = value<Buffer | undefined>('SELECT deflated FROM snapshots WHERE number = ?', number);
    return deflated ? (JSON.parse(inflateRawSync(deflated).toString()) as Snapshot) : null;
  }

  function find(id: string): Row | undefined {
    return sql('SELECT * FROM consultations WHERE id = ?').get(id) as Row | undefined;
  }

  function existing(id: string): Row {
    const row = find(id);
    if (!row) throw new InputError('That consultation is no longer in the records.');
    return row;
  }

  function log(action: AuditEntry['action'], who: string, consultation: string | null = null): void {
    sql('INSERT INTO audit VALUES (?, ?, ?, ?)').run(new Date().toISOString(), who, action, consultation);
  }

  function logAmendment(id: string, who: string): void {
    const last = sql('SELECT * FROM audit ORDER BY rowid DESC LIMIT 1').get() as AuditEntry | undefined;
    const isSameEdit =
      last?.consultation === id && last.who === who && Math.abs(Date.now() - Date.parse(last.at)) < AMENDMENT_MS;
    if (!isSameEdit) log('amended', who, id);
  }

  function erase(id: string, action: AuditEntry['action'], who: string): void {
    const { number } = existing(id);
    history.forget(number);
    sql('DELETE FROM consultations WHERE number = ?').run(number);
    log(action, who, id);
  }

  return {
    create(provenance, follows) {
      const { id, startedAt } = provenance;
      if (find(id)) throw new InputError('That consultation is in the records already.');
      let number = Date.parse(startedAt);
      while (value('SELECT 1 FROM consultations WHERE number = ?', number)) number++;
      const summary = describe({ ...EMPTY_STATE, startedAt, findings: [] });
      sql('INSERT INTO consultations (number, id, follows, provenance, summary) VALUES (?, ?, ?, ?, ?)').run(
        number,
        id,
        follows ?? null,
        JSON.stringify(provenance),
        JSON.stringify(summary),
      );
    },
    saveEvent(id, position, event, who) {
      const { number, was_finished } = existing(id);
      const last = value<number | null>('SELECT max(position) FROM events WHERE number = ?', number) ?? -1;
      if (position < Math.max(last, 0) || position > last + 1) {
        throw new RangeError(`Event ${position} cannot follow event ${last}`);
      }
      sql('INSERT OR REPLACE INTO events VALUES (?, ?, ?)').run(number, position, JSON.stringify(event));
      if (was_finished) logAmendment(id, who);
    },
    saveSnapshot(snapshot) {
      const { number } = existing(snapshot.id);
      sql('INSERT OR REPLACE INTO snapshots VALUES (?, ?)').run(number, deflateRawSync(JSON.stringify(snapshot)));
      const summary = JSON.stringify(describe(snapshot));
      sql('UPDATE consultations SET summary = ?, is_indexed = 0 WHERE number = ?').run(summary, number);
    },
    setStatus(id, status) {
      sql(
        `UPDATE consultations SET status = :status, was_finished = was_finished OR :status = 'finished', is_indexed = 0
         WHERE number = :number`,
      ).run({ status, number: existing(id).number });
      history.catchUp();
    },
    load(id) {
      const row = find(id);
      if (!row) return undefined;
      const events = column('SELECT event FROM events WHERE number = ? ORDER BY position', row.number);
      return {
        provenance: JSON.parse(row.provenance) as Provenance,
        status: row.status,
        follows: row.follows,
        events: events.map((event) => JSON.parse(event) as ConsultationEvent),
        snapshot: snapshotAt(row.number),
      };
    },
    search: history.search,
    delete: (id, who) => erase(id, 'deleted', who),
    audit: (consultation) =>
      (consultation === undefined
        ? sql('SELECT * FROM audit ORDER BY rowid DESC').all()
        : sql('SELECT * FROM audit WHERE consultation = ? ORDER BY rowid DESC').all(consultation)) as AuditEntry[],
    clinician: () => value('SELECT clinician FROM account'),
    setClinician: (name) => void sql('UPDATE account SET clinician = ?').run(name),
    log,
    expire(before, most) {
      const ids = column('SELECT id FROM consultations WHERE number < ? LIMIT ?', before.getTime(), most);
      for (const id of ids) erase(id, 'expired', 'Retention policy');
      return ids.length;
    },
    ids: () => column('SELECT id FROM consultations ORDER BY number'),
  };
}
