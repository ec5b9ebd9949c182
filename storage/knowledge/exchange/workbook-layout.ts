import { parse, stringify } from 'yaml';
import { z } from 'zod';
import { aboutSchema, knowledgeSchema, type Section } from '../../../core/knowledge/schema.ts';
import type { Row } from './row.ts';

// The workbook's columns follow from the schema, so a field that is added to the sources is never lost in it.

export type Fields = Readonly<Record<string, z.ZodType>>;

/** A condition's links and odds ratios have sheets of their own, with a row for each. */
export const PAIR_SHEETS = [
  { name: 'Links', field: 'links', section: 'findings', target: 'finding', figure: 'strength' },
  { name: 'Risks', field: 'risks', section: 'riskFactors', target: 'risk factor', figure: 'odds ratio' },
] as const;

export const ENTRY_SHEETS = Object.entries({
  conditions: 'Conditions',
  findings: 'Findings',
  riskFactors: 'Risk factors',
  measures: 'Measures',
  alerts: 'Alerts',
} satisfies Record<Section, string>).map(([key, name]) => {
  const section = key as Section;
  const all = Object.entries<z.ZodType>(knowledgeSchema.shape[section].element.shape);
  const fields: Fields = Object.fromEntries(all.filter(([field]) => !PAIR_SHEETS.some((pair) => pair.field === field)));
  return { section, name, fields };
});

/** These have a single row. */
export const HEADER_SHEETS = [
  { section: 'about', name: 'About', fields: aboutSchema.shape as Fields },
  { section: 'population', name: 'Population', fields: knowledgeSchema.shape.population.unwrap().shape as Fields },
  { section: 'taxonomies', name: 'Taxonomies', fields: knowledgeSchema.shape.taxonomies.unwrap().shape as Fields },
] as const;

/** A list or a table of figures is written as in the sources, without its outer brackets: `0: 2, 18: 10`. */
export function toCell(value: unknown): string | number | undefined {
  if (value === undefined || typeof value === 'string' || typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  const text = stringify(value, withAgesAsNumbers, {
    collectionStyle: 'flow',
    lineWidth: 0,
    flowCollectionPadding: false,
    aliasDuplicateObjects: false,
  }).trim();
  return text.length > 2 ? text.slice(1, -1) : text;
}

/** An object's keys are text, and would be written in quotes and out of order. */
function withAgesAsNumbers(_key: unknown, value: unknown): unknown {
  const entries = value?.constructor === Object ? Object.entries(value) : [];
  const isCurve = entries.length > 0 && entries.every(([key]) => String(Number(key)) === key);
  return isCurve
    ? new Map(entries.map(([age, rate]) => [Number(age), rate] as const).sort(([a], [b]) => a - b))
    : value;
}

export function fromCell(row: Row, column: string, field: z.ZodType): unknown {
  const schema = field instanceof z.ZodOptional ? field.unwrap() : field;
  if (schema instanceof z.ZodNumber) return row.figure(column);
  if (schema instanceof z.ZodEnum) return row.choice(column, schema.options.map(String));
  if (schema instanceof z.ZodString) return row.text(column) ?? (schema === field ? '' : undefined);
  if (schema instanceof z.ZodBoolean) {
    const word = row.choice(column, ['yes', 'no', 'true', 'false']);
    return word && ['yes', 'true'].includes(word);
  }
  const text = row.text(column);
  if (text === undefined) return undefined;
  const [open, close] = schema instanceof z.ZodArray || schema instanceof z.ZodTuple ? '[]' : '{}';
  try {
    return parse(text === open + close ? text : open + text + close, { prettyErrors: false, logLevel: 'error' });
  } catch (error) {
    return row.problem(column, `"${text.slice(0, 60)}" is not a list such as the others (${(error as Error).message})`);
  }
}
