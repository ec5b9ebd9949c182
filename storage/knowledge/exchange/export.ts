import { extname } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { buildModel } from '../../../core/knowledge/model.ts';
import type { Knowledge } from '../../../core/knowledge/schema.ts';
import { writeUserFile } from '../../files.ts';
import { toNetwork } from './network.ts';

const WRITERS: Partial<Record<string, (knowledge: Knowledge) => Promise<string | Uint8Array>>> = {
  '.json': async (knowledge) => `${JSON.stringify(toNetwork(buildModel(knowledge)))}\n`,
  '.csv': async (knowledge) => (await import('./plain-table.ts')).toPlainCsv(knowledge),
  '.xlsx': async (knowledge) => (await import('./workbook-export.ts')).toWorkbook(knowledge),
};

/** Writes the format that the file's ending names. */
export async function exportKnowledge(knowledge: Knowledge, path: string): Promise<void> {
  const write = WRITERS[extname(path).toLowerCase()];
  if (!write) throw new InputError(`${path} must end in .json (a network file), .csv (a table) or .xlsx (a workbook)`);
  writeUserFile(path, await write(knowledge));
}
