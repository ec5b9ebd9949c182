import { distance } from 'fastest-levenshtein';
import { textOf, type Cell } from './cells.ts';
import type { ImportLog } from './imported.ts';
import { MAX_HEADER_ROW } from './limits.ts';
import { Row } from './row.ts';
import type { Sheet } from './sheets.ts';

export interface Layout {
  readonly required: readonly string[];
  readonly optional: readonly string[];
  /** Other headings, in lower case without spaces, and the columns that they stand for. */
  readonly aliases?: Readonly<Record<string, string>>;
  /** Columns of figures, which a default must not replace just because the heading is a little off. */
  readonly figures?: readonly string[];
}

function headingKey(cell: Cell): string {
  return textOf(cell)
    .toLowerCase()
    .replace(/[\s_#":*-]/g, '');
}

function columnsOf(cells: readonly Cell[], { required, optional, aliases = {} }: Layout): (string | undefined)[] {
  const names = new Map([...required, ...optional].map((name) => [headingKey(name), name]));
  const keys = Array.from(cells, headingKey);
  const exact = keys.map((key) => names.get(key) ?? names.get(key.replace(/s$/, '')));
  const others = new Map(Object.entries(aliases).filter(([, name]) => !exact.includes(name)));
  return keys.map((key, index) => exact[index] ?? others.get(key) ?? others.get(key.replace(/s$/, '')));
}

/** The index of the first row that has the required headings, or −1. */
export function findHeader({ rows }: Sheet, layout: Layout): number {
  return rows.slice(0, MAX_HEADER_ROW).findIndex((cells) => {
    const columns = columnsOf(cells, layout);
    return layout.required.every((name) => columns.includes(name));
  });
}

/** The rows under the header, without empty rows, # remarks and repeats of the header. */
export function* rowsOf(sheet: Sheet, layout: Layout, log: ImportLog): Generator<Row> {
  const headerIndex = findHeader(sheet, layout);
  const headings = Array.from(sheet.rows[headerIndex] ?? [], textOf);
  const columns = new Map<string, number>();
  const table = { sheet, log, columns };
  const header = new Row(table, headerIndex + 1);
  if (headerIndex < 0) {
    return log.problem(`sheet "${sheet.name}"`, `no row has the headings ${layout.required.join(' and ')}`);
  }

  const names = columnsOf(headings, layout);
  names.forEach((name, index) => {
    if (name !== undefined && columns.has(name)) header.problem(headings[index], 'this column is there twice');
    else if (name !== undefined) columns.set(name, index);
    else if (headings[index]) {
      const key = headingKey(headings[index]);
      const meant = layout.figures?.find(
        (each) => !names.includes(each) && (key.startsWith(each) || distance(key, each) <= 2),
      );
      if (meant) header.problem(headings[index], `if this is "${meant}", as a fraction of 1, head it just so`);
      else log.note('Columns that were not used', headings[index]);
    }
  });

  const width = headings.findLastIndex(Boolean) + 1;
  for (let index = headerIndex + 1; index < sheet.rows.length; index++) {
    const texts = sheet.rows[index].map(textOf);
    const filled = texts.filter(Boolean);
    if (filled.length === 0 || (filled.length === 1 && filled[0].startsWith('#'))) continue;
    if (texts.every((text, column) => text === (headings[column] ?? ''))) continue;
    const row = new Row(table, index + 1);
    const surplus = sheet.delimiter ? texts.findIndex((text, column) => text && column >= width) : -1;
    if (surplus < 0) yield row;
    else {
      const hint = sheet.delimiter === ',' ? '; a name or number with a comma needs double quotes' : '';
      log.problem(`${row.place}, column ${surplus + 1}`, `"${texts[surplus]}" is beyond the last heading${hint}`);
    }
  }
}
