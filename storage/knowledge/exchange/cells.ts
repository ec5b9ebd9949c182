export type Cell = string | number | boolean | Date | null | undefined;

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)';
const DATE = new RegExp(
  `^(\\d{1,4}([-/.])\\d{1,2}\\2\\d{1,4}([ T][\\d:.]+Z?)?|\\d{1,2}[-/. ]+${MONTH}([-/. ]+\\d{2,4})?|${MONTH}[-/. ]+\\d{2,4})$`,
  'i',
);
const NUMBER = /^([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?) ?(%?)$/i;
const NO_VALUE = /^(|-|–|—|n\/?a|null)$/i;

/** A spreadsheet runs text that starts like this, unless an apostrophe comes first. */
export const FORMULA = /^'*[=+\-@\t\r]/;

export function isDate(cell: Cell): boolean {
  return cell instanceof Date || (typeof cell === 'string' && DATE.test(cell.trim()));
}

export function textOf(cell: Cell): string {
  return String(cell ?? '').trim();
}

/** Whether a cell says that there is no figure. */
export function hasNoValue(cell: Cell): boolean {
  return NO_VALUE.test(textOf(cell));
}

/** What names that differ only in letter case, spacing, apostrophes or Unicode form have in common. */
export function nameKey(name: string): string {
  return name.normalize('NFKC').replace(/\s+/g, ' ').replace(/[‘’]/g, "'").toLowerCase();
}

/** Reads "0.85", "0,85", "8.5E-1" and "85%" alike. NaN for anything else. */
export function numberOf(cell: Cell): number {
  if (typeof cell === 'number') return cell;
  const [, digits = '', percent] = NUMBER.exec(textOf(cell).replace(/\s/g, ' ')) ?? [];
  const value = digits ? Number(digits.replace(',', '.')) : NaN;
  return percent ? shiftPoint(value, -2) : value;
}

/** value × 10^places, done on the decimal digits: 0.07 × 100 in floating point is 7.000000000000001. */
export function shiftPoint(value: number, places: number): number {
  const [digits, exponent] = value.toExponential().split('e');
  return Number(`${digits}e${Number(exponent) + places}`);
}
