import { closeSync, openSync, read } from 'node:fs';
import { promisify } from 'node:util';
import type { Database } from 'better-sqlite3';
import { InputError } from '../../core/errors.ts';

const CHUNK_BYTES = 2 ** 20;
const AUTOMATIC_CHECKPOINT_PAGES = 1000;

/** The open, encrypted file. Only a backup can read it meanwhile, through `bytes`. */
export interface RecordFile {
  readonly db: Database;
  /** Moves the write-ahead log into the file and empties it, so that no earlier state of a page is left. */
  flush(): void;
  /** The file as it is now. Later changes wait in the log until the last chunk has been read. */
  bytes(): AsyncGenerator<Buffer>;
  close(): void;
}

export function createRecordFile(db: Database): RecordFile {
  // Closing any descriptor of a file drops the process's POSIX locks on it, so this one stays open.
  const descriptor = openSync(db.name, 'r');
  let readers = 0;

  function flush(): void {
    if (readers === 0) db.pragma('wal_checkpoint(TRUNCATE)');
  }

  return {
    db,
    flush,
    async *bytes() {
      flush();
      readers++;
      db.pragma('wal_autocheckpoint = 0');
      try {
        for (let position = 0; ; position += CHUNK_BYTES) {
          const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
          const { bytesRead } = await promisify(read)(descriptor, chunk, 0, CHUNK_BYTES, position);
          if (!db.open) throw new InputError('The records were locked before the backup had finished.');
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
      db.close();
      closeSync(descriptor);
    },
  };
}
