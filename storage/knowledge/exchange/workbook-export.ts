import writeXlsx, { type Cell, type Sheet } from 'write-excel-file/node';
import type { Knowledge } from '../../../core/knowledge/schema.ts';
import { ENTRY_SHEETS, HEADER_SHEETS, PAIR_SHEETS, toCell, type Fields } from './workbook-layout.ts';

type Value = ReturnType<typeof toCell>;

const MAX_COLUMN_WIDTH = 50;

/** All that the knowledge holds. The first sheet, Links, is a plain table by itself. */
export function toWorkbook(knowledge: Knowledge): Promise<Buffer> {
  const [links, risks] = PAIR_SHEETS.map(({ name, field, section, target, figure }) => {
    const names = new Map(knowledge[section].map((entry) => [entry.id, entry.name]));
    const rows = knowledge.conditions.flatMap((condition) =>
      Object.entries(condition[field] ?? {}).map(([id, value]) => [
        condition.id,
        id,
        value,
        condition.name,
        names.get(id),
      ]),
    );
    return sheet(name, ['condition', target, figure, 'condition name', `${target} name`], rows);
  });
  return writeXlsx([
    links,
    ...ENTRY_SHEETS.map(({ section, name, fields }) => entrySheet(name, fields, knowledge[section])),
    risks,
    ...HEADER_SHEETS.map(({ section, name, fields }) => entrySheet(name, fields, [knowledge[section] ?? []].flat())),
  ]).toBuffer();
}

function entrySheet(name: string, fields: Fields, entries: readonly Record<string, unknown>[]): Sheet<Buffer> {
  const headings = Object.keys(fields);
  return sheet(
    name,
    headings,
    entries.map((entry) => headings.map((field) => toCell(entry[field]))),
  );
}

function sheet(name: string, headings: readonly string[], rows: readonly (readonly Value[])[]): Sheet<Buffer> {
  const widest = (column: number): number =>
    rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length), headings[column].length);
  // The text format keeps a spreadsheet from making a formula or a date of the cell, even after an edit.
  const toXlsx = (value: Value): Cell => (typeof value === 'string' ? { value, type: String, format: '@' } : value);
  return {
    sheet: name,
    stickyRowsCount: 1,
    columns: headings.map((_, column) => ({ width: Math.min(MAX_COLUMN_WIDTH, widest(column) + 2) })),
    data: [headings.map((value) => ({ value, fontWeight: 'bold' })), ...rows.map((row) => row.map(toXlsx))],
  };
}
