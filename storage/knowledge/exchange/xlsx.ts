import { unzipSync, zipSync } from 'fflate';
import readXlsx from 'read-excel-file/node';
import { InputError } from '../../../core/errors.ts';
import type { Cell } from './cells.ts';
import { MAX_UNPACKED_BYTES, tooLarge } from './limits.ts';
import type { Sheet } from './sheets.ts';

export async function readWorkbook(bytes: Buffer, path: string): Promise<Sheet[]> {
  try {
    let unpacked = 0;
    const parts = unzipSync(bytes, { filter: ({ originalSize }) => (unpacked += originalSize) <= MAX_UNPACKED_BYTES });
    if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge(path);
    for (const name in parts) if (name.includes('worksheets/')) parts[name] = errorsAsText(parts[name]);
    const sheets = await readXlsx(Buffer.from(zipSync(parts, { level: 0 })));
    return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data as Cell[][] }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path} is not an XLSX workbook, or is damaged (${(error as Error).message})`);
  }
}

/** The reader gives #N/A and its like as empty cells, which a default would then fill. As text they are refused. */
function errorsAsText(xml: Uint8Array): Uint8Array<ArrayBuffer> {
  return Buffer.from(
    Buffer.from(xml)
      .toString('latin1')
      .replace(/(<(?:\w+:)?c [^<>]*\bt=)"e"/g, '$1"str"'),
    'latin1',
  );
}
