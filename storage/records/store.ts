import { InputError } from '../../core/errors.ts';
import { DamagedError, explain } from './faults.ts';
import type { RecordFile } from './record-file.ts';
import { createTables, type Tables } from './tables.ts';

export interface Store extends Tables {
  readonly file: RecordFile;
  readonly key: Buffer;
  close(): void;
}

/** Makes each call to the tables one transaction, and each failure a message. */
export function createStore(file: RecordFile, key: Buffer, onDamage?: (error: DamagedError) => void): Store {
  const { db } = file;
  const tables = createTables(db);

  function guarded<A extends unknown[], R>(verb: string, action: (...args: A) => R): (...args: A) => R {
    return (...args) => {
      if (!db.open) throw new InputError('The records are locked.');
      try {
        return action(...args);
      } catch (cause) {
        const error = explain(cause, verb, db.name);
        if (error instanceof DamagedError) onDamage?.(error);
        throw error;
      }
    };
  }

  const reading = <A extends unknown[], R>(action: (...args: A) => R): ((...args: A) => R) => guarded('read', action);

  function writing<A extends unknown[], R>(action: (...args: A) => R): (...args: A) => R {
    return guarded('save to', db.transaction(action) as (...args: A) => R);
  }

  function flushing<A extends unknown[], R>(action: (...args: A) => R): (...args: A) => R {
    const write = writing(action);
    return guarded('save to', (...args) => {
      const result = write(...args);
      file.flush();
      return result;
    });
  }

  return {
    file,
    key,
    close: file.close,
    create: writing(tables.create),
    saveEvent: writing(tables.saveEvent),
    saveSnapshot: writing(tables.saveSnapshot),
    setClinician: writing(tables.setClinician),
    log: writing(tables.log),
    setStatus: flushing(tables.setStatus),
    delete: flushing(tables.delete),
    expire: flushing(tables.expire),
    load: reading(tables.load),
    search: reading(tables.search),
    audit: reading(tables.audit),
    clinician: reading(tables.clinician),
    ids: reading(tables.ids),
  };
}
