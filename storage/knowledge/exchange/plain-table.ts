import Papa from 'papaparse';
import { buildModel } from '../../../core/knowledge/model.ts';
import { conditionSchema, type Condition, type Knowledge } from '../../../core/knowledge/schema.ts';
import { URGENCIES } from '../../../core/knowledge/vocabulary.ts';
import { FORMULA, shiftPoint } from './cells.ts';
import { PRIOR_BY_RARITY, RATE_PLACES, type LinkList } from './link-list.ts';
import { toNetwork } from './network.ts';
import type { Row } from './row.ts';
import type { Layout } from './table.ts';

const FIGURES = ['strength', 'leak', 'prevalence', 'incidence'];
const EXTRAS = ['condition name', 'finding name', 'icd10', 'urgency'];

export const PLAIN_LAYOUT: Layout = {
  required: ['condition', 'finding'],
  optional: [...FIGURES, 'rarity', ...EXTRAS],
  aliases: {
    disease: 'condition',
    diagnosis: 'condition',
    conditionname: 'condition',
    symptom: 'finding',
    findingname: 'finding',
    prior: 'prevalence',
  },
  figures: FIGURES,
};

export function addPlainRow(list: LinkList, row: Row): void {
  const [conditionName, findingName] = [row.name('condition'), row.name('finding')];
  const strength = row.fraction('strength');
  const ofFinding = { leak: row.fraction('leak'), 'finding name': row.text('finding name') };
  const ofCondition = {
    prevalence: row.fraction('prevalence'),
    incidence: row.fraction('incidence'),
    rarity: row.choice('rarity', ['common', 'rare']),
    icd10: codeOf(row),
    urgency: row.choice('urgency', URGENCIES),
    'condition name': row.text('condition name'),
  };
  if (conditionName === undefined || findingName === undefined) return;
  const condition = list.condition(conditionName).state(row, ofCondition);
  list.link(condition, list.finding(findingName).state(row, ofFinding)).state(row, { strength });
}

function codeOf(row: Row): string | undefined {
  const { data, error } = conditionSchema.shape.icd10.safeParse(row.text('icd10')?.toUpperCase());
  return error ? row.problem('icd10', error.issues[0].message) : data;
}

/** The same network as the network file, a row a link. The byte-order mark tells spreadsheets that it is UTF-8. */
export function toPlainCsv(knowledge: Knowledge): string {
  const model = buildModel(knowledge);
  const { conditions, findings, links } = toNetwork(model);
  const ofCondition = new Map(
    model.conditions.map((condition, index) => {
      const { id, name, icd10, urgency } = condition;
      const extras = { 'condition name': name === id ? undefined : name, icd10, urgency };
      return [id, { ...rates(condition, conditions[index].prior), ...extras }];
    }),
  );
  const ofFinding = new Map(
    findings.map(({ id, leak }) => {
      const name = model.findings.get(id)?.entry.name;
      return [id, { leak, 'finding name': name === id ? undefined : name }];
    }),
  );
  const rows = links.map((link): Record<string, unknown> => ({
    ...link,
    ...ofCondition.get(link.condition),
    ...ofFinding.get(link.finding),
  }));
  const fields = [...PLAIN_LAYOUT.required, ...PLAIN_LAYOUT.optional].filter(
    (field) => !EXTRAS.includes(field) || rows.some((row) => row[field] !== undefined),
  );
  return `\uFEFF${Papa.unparse({ fields, data: rows }, { escapeFormulae: FORMULA })}\r\n`;
}

/** The columns that give this prior when read again: the pack's own if they do, else the prior as the prevalence. */
function rates(condition: Condition, prior: number): Pick<Condition, 'prevalence' | 'incidence' | 'rarity'> {
  const { rarity } = condition;
  if (condition.prior === undefined) return { prevalence: prior };
  const incidence = condition.incidence && shiftPoint(condition.incidence, -RATE_PLACES);
  const follows = condition.prevalence === undefined && prior === (incidence ?? (rarity && PRIOR_BY_RARITY[rarity]));
  return { prevalence: follows ? undefined : prior, incidence, rarity };
}
