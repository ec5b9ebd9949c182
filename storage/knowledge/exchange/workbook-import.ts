import type { KnowledgePath } from '../../../core/knowledge/checks/fault.ts';
import { structureFaults } from '../../../core/knowledge/checks/structure.ts';
import { buildModel } from '../../../core/knowledge/model.ts';
import { conditionSchema, knowledgeSchema, type Knowledge } from '../../../core/knowledge/schema.ts';
import { hasNoValue, nameKey } from './cells.ts';
import { plainKnowledge, type ImportLog } from './imported.ts';
import { Draft, entryOf } from './link-list.ts';
import type { Row } from './row.ts';
import type { Sheet } from './sheets.ts';
import { rowsOf, type Layout } from './table.ts';
import { ENTRY_SHEETS, fromCell, HEADER_SHEETS, PAIR_SHEETS, type Fields } from './workbook-layout.ts';

type Entry = Record<string, unknown>;

/** Reads the full workbook, and checks it as the sources are checked. */
export function fromWorkbook(sheets: readonly Sheet[], log: ImportLog): Knowledge {
  const unread = new Map(sheets.map((sheet) => [nameKey(sheet.name ?? ''), sheet]));
  /** The row behind each entry and link, by its path. */
  const origins = new Map<string, Row>();
  const pathKey = (...path: readonly unknown[]): string => JSON.stringify(path);

  function rowsIn(name: string, layout: Layout): Row[] {
    const sheet = unread.get(nameKey(name));
    unread.delete(nameKey(name));
    return sheet ? [...rowsOf(sheet, layout, log)] : [];
  }

  function entriesIn(name: string, fields: Fields): [Row, Entry][] {
    const [first, ...optional] = Object.keys(fields);
    return rowsIn(name, { required: [first], optional }).map((row) => [row, entryOfRow(row, fields)]);
  }

  const draft: Record<string, unknown> = plainKnowledge(log.path, { conditions: [], findings: [] });
  for (const { section, name, fields } of HEADER_SHEETS) {
    for (const [index, [row, entry]] of entriesIn(name, fields).entries()) {
      if (index > 0) log.problem(row.place, 'this sheet takes only one row');
      draft[section] = entry;
    }
  }
  const sections = new Map<string, Entry[]>();
  for (const { section, name, fields } of ENTRY_SHEETS) {
    const entries = entriesIn(name, fields).flatMap(([row, entry]) => {
      const first = entryOf(origins, pathKey(section, entry.id), () => row);
      if (first !== row) row.problem('id', `"${entry.id}" is already in ${first.place}`);
      return first === row ? [entry] : [];
    });
    sections.set(section, entries);
    draft[section] = entries;
  }

  const conditions = sections.get('conditions') ?? [];
  for (const condition of conditions) condition.links = {};
  const findCondition = finder(conditions, 'condition');
  for (const { name, field, section, target, figure } of PAIR_SHEETS) {
    const findTarget = finder(sections.get(section) ?? [], target);
    const pairs = new Map<string, Draft<Record<string, number>>>();
    for (const row of rowsIn(name, {
      required: ['condition', target, figure],
      optional: ['condition name', `${target} name`],
    })) {
      const [condition, id] = [findCondition(row), findTarget(row)?.id];
      const value = field === 'links' ? row.fraction(figure) : ratioOf(row, figure);
      if (hasNoValue(row.cell(figure))) row.problem(figure, 'it is empty');
      if (!condition || id === undefined || value === undefined) continue;
      const key = pathKey('conditions', condition.id, field, id);
      origins.set(key, row);
      entryOf(pairs, key, () => new Draft(`${condition.id} → ${id}`)).state(row, { [figure]: value });
      Object.assign((condition[field] ??= {}), { [String(id)]: value });
    }
  }
  for (const { name = '' } of unread.values()) log.note('Sheets that were not used', name);

  // A cell that was refused has left a gap in the draft, but the rest can still be checked against each other.
  const knowledge = knowledgeSchema.safeParse(draft).data;
  for (const { path, message } of knowledge ? structureFaults(buildModel(knowledge)) : []) {
    const row = origins.get(pathKey(...path)) ?? origins.get(pathKey(path[0], path[1]));
    if (row) row.problem(columnOf(path), message);
    else log.problem(path.join('.'), message);
  }
  log.stopIfFaulty();
  return knowledge ?? (draft as Knowledge);
}

function columnOf([, , field = 'id']: KnowledgePath): string {
  return PAIR_SHEETS.find((pair) => pair.field === field)?.figure ?? String(field);
}

function entryOfRow(row: Row, fields: Fields): Entry {
  const entry: Entry = {};
  for (const [column, field] of Object.entries(fields)) {
    const value = fromCell(row, column, field);
    if (value !== undefined) entry[column] = value;
    else if (!hasNoValue(row.cell(column))) continue;
    const [issue] = field.safeParse(value).error?.issues ?? [];
    if (issue) row.problem(column, (value ?? '') === '' ? 'it is empty' : [...issue.path, issue.message].join(': '));
  }
  return entry;
}

const ratioSchema = conditionSchema.shape.risks.unwrap().valueType.optional();

function ratioOf(row: Row, column: string): number | undefined {
  const { data, error } = ratioSchema.safeParse(row.figure(column));
  return error ? row.problem(column, error.issues[0].message) : data;
}

/** Finds the entry that a cell names: by its id, or else by an id or name in any letter case that only one entry has. */
function finder(entries: readonly Entry[], column: string): (row: Row) => Entry | undefined {
  const byId = new Map(entries.map((entry) => [entry.id, entry]));
  const keyed = entries.flatMap((entry) =>
    [...new Set([entry.id, entry.name].map((text) => nameKey(String(text))))].map((key) => ({ key, entry })),
  );
  const byKey = Map.groupBy(keyed, ({ key }) => key);
  return (row) => {
    const name = row.name(column);
    if (name === undefined) return undefined;
    const alike = byId.has(name) ? [] : (byKey.get(nameKey(name)) ?? []);
    return (
      byId.get(name) ?? (alike.length === 1 ? alike[0].entry : row.problem(column, `no ${column} has the id "${name}"`))
    );
  };
}
