import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../core/errors.ts';

const MEGABYTE = 2 ** 20;
const MAX_FILE_BYTES = 256 * MEGABYTE;

/** Reads a file that the user named. Any failure becomes a message that names the file and the cause. */
export function readUserFile(path: string): Buffer {
  return explaining(`Cannot read ${path}`, () => {
    if (statSync(path).size > MAX_FILE_BYTES) {
      throw new InputError(`${path} is larger than the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
    }
    return readFileSync(path);
  });
}

export function readUserText(path: string): string {
  return decodeText(readUserFile(path), path);
}

export function decodeText(bytes: Uint8Array, path: string): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new InputError(`${path} is not UTF-8 text. Save it again as UTF-8.`);
  }
}

/** Writes the whole file or nothing. */
export function writeUserFile(path: string, content: string | Uint8Array): void {
  explaining(`Cannot write ${path}`, () => writeFileAtomic.sync(path, Buffer.from(content)));
}

function explaining<T>(what: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0);
    throw cause ? new InputError(`${what}: ${cause[1]}`) : error;
  }
}
