import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { appendFile, mkdtemp, open, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { connectForWriting, readThrough } from './database.ts';
import { DamagedError, explain, explained } from './faults.ts';
import { wrappedKeySchema, type WrappedKey } from './keys.ts';
import type { RecordFile } from './record-file.ts';

/** A backup is the encrypted file followed by this many bytes of JSON, which hold the wrapped key. */
export const TRAILER_BYTES = 512;
export const BACKUP_EXTENSION = 'semeion-backup';
export const PARTIAL_PREFIX = '.semeion-partial-';

const trailerSchema = z.object({ semeionBackup: z.literal(1), wrapped: wrappedKeySchema });

function trailer(wrapped: WrappedKey): string {
  return JSON.stringify({ semeionBackup: 1, wrapped }).padEnd(TRAILER_BYTES);
}

/** Lets `fill` write a file that takes the place of `path` only once it is whole. */
export async function writeWhole(path: string, fill: (partial: string) => Promise<void>): Promise<void> {
  try {
    const folder = await mkdtemp(join(dirname(path), PARTIAL_PREFIX));
    try {
      const partial = join(folder, 'file');
      await fill(partial);
      await rename(partial, path);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  } catch (error) {
    throw explain(error, 'write', path);
  }
}

/** Copies the records while they are in use. A copy that does not read back is never kept. */
export function writeBackup(file: RecordFile, key: Buffer, wrapped: WrappedKey, path: string): Promise<void> {
  return writeWhole(path, async (partial) => {
    await writeFile(partial, file.bytes(), { mode: 0o600 });
    await verify(partial, key, file.closed).catch((error: unknown) => {
      throw explain(error, 'write', path) instanceof DamagedError ? new DamagedError(file.db.name) : error;
    });
    await appendFile(partial, trailer(wrapped), { flush: true });
  });
}

export async function verify(path: string, key: Buffer, signal?: AbortSignal): Promise<void> {
  const db = connectForWriting(path, key);
  try {
    await readThrough(db, signal);
  } finally {
    db.close();
  }
}

export function readBackupKey(path: string): WrappedKey {
  const tail = Buffer.alloc(TRAILER_BYTES);
  explained('read', path, () => {
    const descriptor = openSync(path, 'r');
    try {
      readSync(descriptor, tail, { position: Math.max(0, fstatSync(descriptor).size - TRAILER_BYTES) });
    } finally {
      closeSync(descriptor);
    }
  });
  try {
    return trailerSchema.parse(JSON.parse(tail.toString())).wrapped;
  } catch {
    throw new InputError(`${path} is not a Semeion backup, or was not copied whole.`);
  }
}

export async function replaceBackupKey(path: string, wrapped: WrappedKey): Promise<void> {
  const handle = await open(path, 'r+');
  try {
    const position = Math.max(0, (await handle.stat()).size - TRAILER_BYTES);
    const { buffer } = await handle.read({ buffer: Buffer.alloc(TRAILER_BYTES), position });
    if (buffer.toString() === trailer(wrapped)) return;
    await handle.write(trailer(wrapped), position);
    await handle.sync();
  } finally {
    await handle.close();
  }
}
