import { hasNoValue, isDate, numberOf, textOf, type Cell } from './cells.ts';
import type { ImportLog } from './imported.ts';
import type { Sheet } from './sheets.ts';

export interface Table {
  readonly sheet: Sheet;
  readonly log: ImportLog;
  /** Each column's place, by its name. */
  readonly columns: ReadonlyMap<string, number>;
}

/** One row of a table. A cell that cannot be read is logged with its place, and gives undefined. */
export class Row {
  readonly table: Table;
  /** From 1, as a spreadsheet counts. */
  readonly number: number;

  constructor(table: Table, number: number) {
    this.table = table;
    this.number = number;
  }

  get place(): string {
    const { name } = this.table.sheet;
    return `${name === undefined ? '' : `sheet "${name}", `}row ${this.number}`;
  }

  problem(column: string, cause: string): undefined {
    return this.table.log.problem(`${this.place}, column "${column}"`, cause);
  }

  cell(column: string, offset = 0): Cell {
    const index = this.table.columns.get(column);
    return index === undefined ? undefined : this.table.sheet.rows[this.number - 1][index + offset];
  }

  text(column: string): string | undefined {
    const cell = this.cell(column);
    return cell instanceof Date ? this.#refuseDate(column) : textOf(cell) || undefined;
  }

  /** Text that must be there. */
  name(column: string): string | undefined {
    const cell = this.cell(column);
    if (isDate(cell)) return this.#refuseDate(column);
    const name = textOf(cell).replaceAll('\u00A0', ' ');
    if (name.length > MAX_NAME_LENGTH) return this.problem(column, `it is longer than ${MAX_NAME_LENGTH} characters`);
    if (/^#(N\/A$|[A-Z/0]+[!?]$)/.test(name)) return this.problem(column, `${name} is a spreadsheet's error`);
    return name || this.problem(column, 'it is empty');
  }

  figure(column: string): number | undefined {
    const cell = this.cell(column);
    if (hasNoValue(cell)) return undefined;
    if (isDate(cell)) return this.#refuseDate(column);
    const [value, text] = [numberOf(cell), textOf(cell)];
    const { delimiter } = this.table.sheet;
    if (Number.isNaN(value)) return this.problem(column, `"${text.slice(0, 60)}" is not a number`);
    if (delimiter !== ';' && /^[1-9]\d{0,2},\d{3}$/.test(text)) {
      return this.problem(column, `the comma in "${text}" could mark thousands or decimals; write it without one`);
    }
    const next = textOf(this.cell(column, 1));
    if (delimiter === ',' && text === '0' && /^(\d\d+|[2-9])$/.test(next)) {
      return this.problem(column, `"0,${next}" was split at its decimal comma; write 0.${next}`);
    }
    return value;
  }

  fraction(column: string): number | undefined {
    const value = this.figure(column);
    if (value === undefined || (value >= 0 && value <= 1)) return value;
    return this.problem(column, `${textOf(this.cell(column))} is out of range: give 0 to 1, or a percentage with %`);
  }

  /** One of a few words, in any letter case. */
  choice<T extends string>(column: string, choices: readonly T[]): T | undefined {
    const text = hasNoValue(this.cell(column)) ? undefined : this.text(column);
    if (text === undefined) return undefined;
    const word = text.toLowerCase().replace(/\s+/g, '-');
    return (
      choices.find((each) => each === word) ?? this.problem(column, `"${text}" is not one of ${choices.join(', ')}`)
    );
  }

  #refuseDate(column: string): undefined {
    const cell = this.cell(column);
    const shown = cell instanceof Date ? cell.toJSON()?.slice(0, 10) : textOf(cell);
    return this.problem(column, `a spreadsheet seems to have turned this into a date (${shown}); type it again`);
  }
}

const MAX_NAME_LENGTH = 300;
