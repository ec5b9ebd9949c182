/** A process that saves answers until it is stopped, and prints each one's position once it is confirmed. */
import { writeSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import Sqlite from 'better-sqlite3';
import { connectForWriting, inspect } from '../../../storage/records/database.ts';
import { explained } from '../../../storage/records/faults.ts';
import { createRecordFile } from '../../../storage/records/record-file.ts';
import { createStore } from '../../../storage/records/store.ts';
import { answerAt } from './answers.ts';

const [path, hexKey, id, account] = process.argv.slice(2);
const key = Buffer.from(hexKey, 'hex');

// Node saves its cache on exit, which a killed process never reaches.
flushCompileCache();

// Root ignores permissions, so it hands over to "nobody", having first loaded SQLite from where only it may read.
if (account === 'unprivileged' && process.getuid!() === 0) {
  new Sqlite(':memory:').close();
  process.setuid!(65534);
}

try {
  inspect(path, key);
  const file = explained('open', path, () => createRecordFile(connectForWriting(path, key)));
  const store = createStore(file, key);
  const { events, snapshot } = store.load(id)!;
  for (let position = events.length; ; position++) {
    store.saveEvent(id, position, answerAt(position), 'Dr Test');
    writeSync(1, `${position}\n`);
    if (position % 3 === 0) store.saveSnapshot({ ...snapshot!, note: `word${position}` });
    // This indexes and checkpoints, so kills land in those too.
    if (position % 7 === 0) store.setStatus(id, 'parked');
  }
} catch (error) {
  writeSync(2, String(error));
}
