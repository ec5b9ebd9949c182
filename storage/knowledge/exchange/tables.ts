import { InputError } from '../../../core/errors.ts';
import { nameKey } from './cells.ts';
import { addGraphRow, isGraphRow } from './health-graph.ts';
import { fromHpo, HPO_LAYOUT } from './hpo.ts';
import { plainKnowledge, type Imported, type ImportLog } from './imported.ts';
import { LinkList } from './link-list.ts';
import { addPlainRow, PLAIN_LAYOUT } from './plain-table.ts';
import type { Sheet } from './sheets.ts';
import { findHeader, rowsOf } from './table.ts';

const isHpo = (sheet: Sheet): boolean => findHeader(sheet, HPO_LAYOUT) >= 0;
const isPlain = (sheet: Sheet): boolean => findHeader(sheet, PLAIN_LAYOUT) >= 0;

export function hasKnownHeader(sheet: Sheet): boolean {
  return isHpo(sheet) || isPlain(sheet);
}

/** Tells the kinds of table apart by their headings. A plain table may be spread over several sheets. */
export async function fromSheets(sheets: readonly Sheet[], log: ImportLog): Promise<Omit<Imported, 'notes'>> {
  const hasEntries = (name: string): boolean =>
    sheets.some(
      (sheet) => nameKey(sheet.name ?? '') === name && findHeader(sheet, { required: ['id'], optional: [] }) >= 0,
    );
  if (hasEntries('conditions') || hasEntries('findings')) {
    const { fromWorkbook } = await import('./workbook-import.ts');
    return { format: 'Full workbook', knowledge: fromWorkbook(sheets, log) };
  }
  const annotations = sheets.find(isHpo);
  if (annotations) return { format: 'HPO annotations', knowledge: fromHpo(annotations, log) };
  if (!sheets.some(isPlain)) {
    throw new InputError(`${log.path} has no header row with the columns "condition" and "finding"`);
  }

  const list = new LinkList();
  let isGraph: boolean | undefined;
  for (const sheet of sheets) {
    if (!isPlain(sheet)) log.note('Sheets that were not used', sheet.name ?? '');
    else {
      for (const row of rowsOf(sheet, PLAIN_LAYOUT, log)) {
        isGraph ??= isGraphRow(row);
        (isGraph ? addGraphRow : addPlainRow)(list, row);
      }
    }
  }
  const format = isGraph ? 'Health Knowledge Graph' : 'Plain table';
  return { format, knowledge: plainKnowledge(log.path, list.complete(log)) };
}
