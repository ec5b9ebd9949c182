import Papa from 'papaparse';
import { InputError } from '../../../core/errors.ts';
import { FORMULA, type Cell } from './cells.ts';
import type { ImportLog } from './imported.ts';
import { MAX_HEADER_ROW, MAX_ROWS } from './limits.ts';

export interface Sheet {
  /** Only a workbook's sheets have names. */
  readonly name?: string;
  /** Only text has one. */
  readonly delimiter?: string;
  readonly rows: readonly (readonly Cell[])[];
}

const DELIMITERS = ['\t', ';', ',', '|'];

/** The delimiter is the one that gives a known header. Counting would mistake decimal commas for delimiters. */
export function readDelimited(source: string, log: ImportLog, hasHeader: (sheet: Sheet) => boolean): Sheet {
  const text = source.replace(/\r\n?/g, '\n');
  const parse = (delimiter: string, preview: number): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text, { delimiter, newline: '\n', preview, fastMode: false, transform: unescapeFormula });
  const delimiter = DELIMITERS.find((each) => hasHeader({ rows: parse(each, MAX_HEADER_ROW).data }));
  if (!delimiter) return { rows: [] };
  const { data, errors } = parse(delimiter, MAX_ROWS + 1);
  if (data.length > MAX_ROWS) throw new InputError(`${log.path} has more than the limit of ${MAX_ROWS} rows`);
  for (const { row = 0, message } of errors.slice(0, 1)) log.problem(`row ${row + 1}`, message.toLowerCase());
  log.stopIfFaulty();
  return { delimiter, rows: data };
}

function unescapeFormula(text: string): string {
  return text.startsWith("'") && FORMULA.test(text) ? text.slice(1) : text;
}
