import { gunzipSync } from 'node:zlib';
import { InputError } from '../../../core/errors.ts';
import { decodeText, readUserFile } from '../../files.ts';
import { MAX_UNPACKED_BYTES, tooLarge } from './limits.ts';

/** A file's bytes, unpacked if its name ends in .gz. */
export function readContent(path: string): Buffer {
  const bytes = readUserFile(path);
  try {
    return /\.gz$/i.test(path) ? gunzipSync(bytes, { maxOutputLength: MAX_UNPACKED_BYTES }) : bytes;
  } catch (error) {
    if (error instanceof RangeError) throw tooLarge(path);
    throw new InputError(`${path} is not a gzip file, or is damaged (${(error as Error).message})`);
  }
}

export function readContentText(path: string): string {
  return decodeText(readContent(path), path);
}
