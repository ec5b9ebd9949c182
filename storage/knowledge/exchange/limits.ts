import { InputError } from '../../../core/errors.ts';

const MAX_UNPACKED_MEGABYTES = 256;

export const MAX_UNPACKED_BYTES = MAX_UNPACKED_MEGABYTES * 2 ** 20;
export const MAX_ROWS = 2_000_000;
/** A title and remarks may stand above the header, up to this row. */
export const MAX_HEADER_ROW = 100;

export function tooLarge(path: string): InputError {
  return new InputError(`${path} unpacks to more than the limit of ${MAX_UNPACKED_MEGABYTES} MB`);
}
