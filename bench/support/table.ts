export type Cell = string | number;

const figures = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** Prints rows as a Markdown table headed by the first row's keys. Fractions get three significant digits. */
export function printTable(rows: readonly Readonly<Record<string, Cell>>[]): void {
  const columns = Object.keys(rows[0]);
  const lines = [columns, columns.map(() => '---'), ...rows.map((row) => columns.map((key) => show(row[key])))];
  console.log(lines.map((cells) => `| ${cells.join(' | ')} |\n`).join(''));
}

function show(cell: Cell): string {
  if (typeof cell === 'string' || Number.isInteger(cell)) return cell.toLocaleString('en');
  return Math.abs(cell) < 1e-4 ? cell.toExponential(1) : figures.format(cell);
}
