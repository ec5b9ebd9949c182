import { closeSync, openSync, readSync } from 'node:fs';
import type { Database } from 'better-sqlite3';
import { InputError } from '../../core/errors.ts';

const CHUNK_BYTES = 2 ** 19;
const AUTOMATIC_CHECKPOINT_PAGES = 1000;

/** The open, encrypted file. Only a backup can read it meanwhile, through `bytes`. */
export interface RecordFile {
  readonly db: Database;
  /** Stops the work that closing the file makes pointless. */
  readonly closed: AbortSignal;
  /** Moves the write-ahead log into the file and empties it, so that no earlier state of a page is left. */
  flush(): void;
  /** The file as it is now. Later changes wait in the log until the last chunk has been read. */
  bytes(): Generator<Buffer>;
  close(): void;
}

export function createRecordFile(db: Database): RecordFile {
  // Closing any descriptor of a file drops the process's POSIX locks on it, so this one stays open.
  const descriptor = openSync(db.name, 'r');
  const closing = new AbortController();
  let readers = 0;

  function flush(): void {
    if (readers === 0) db.pragma('wal_checkpoint(TRUNCATE)');
  }

  return {
    db,
    closed: closing.signal,
    flush,
    *bytes() {
      closing.signal.throwIfAborted();
      flush();
      readers++;
      db.pragma('wal_autocheckpoint = 0');
      try {
        for (let position = 0; ; position += CHUNK_BYTES) {
          const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
          closing.signal.throwIfAborted();
          const bytesRead = readSync(descriptor, chunk, { position });
          if (bytesRead === 0) return;
          yield chunk.subarray(0, bytesRead);
        }
      } finally {
        if (--readers === 0 && db.open) {
          db.pragma(`wal_autocheckpoint = ${AUTOMATIC_CHECKPOINT_PAGES}`);
          flush();
        }
      }
    },
    close() {
      if (!db.open) return;
      closing.abort(new InputError('The records were locked before the backup had finished.'));
      db.close();
      closeSync(descriptor);
    },
  };
}
