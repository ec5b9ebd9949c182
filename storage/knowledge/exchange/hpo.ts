import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Condition, Knowledge } from '../../../core/knowledge/schema.ts';
import { readUserText } from '../../files.ts';
import { numberOf, textOf } from './cells.ts';
import { plainKnowledge, type ImportLog } from './imported.ts';
import { entryOf, LinkList, type Draft } from './link-list.ts';
import type { Row } from './row.ts';
import type { Sheet } from './sheets.ts';
import { rowsOf, type Layout } from './table.ts';

export const HPO_LAYOUT: Layout = {
  required: ['database id', 'disease name', 'hpo id'],
  optional: ['qualifier', 'frequency', 'aspect'],
};

/** The middle of the range that each of HPO's frequency terms stands for, from obligate to excluded. */
const FREQUENCIES = new Map([
  ['HP:0040280', 1],
  ['HP:0040281', 0.895],
  ['HP:0040282', 0.545],
  ['HP:0040283', 0.17],
  ['HP:0040284', 0.025],
  ['HP:0040285', 0],
]);

const MAX_STRENGTH = 0.99;

/** So many patients with the finding, of so many. A term or a percentage counts as one patient. */
type Count = [affected: number, patients: number];

/** Reads the Human Phenotype Ontology's annotations (phenotype.hpoa). Several reports of one link are pooled. */
export function fromHpo(sheet: Sheet, log: ImportLog): Knowledge {
  const list = new LinkList();
  const names = termNames(log);
  const pooled = new Map<Draft<{ strength?: number }>, Count>();
  for (const row of rowsOf(sheet, HPO_LAYOUT, log)) {
    const [id, term, count] = [row.name('database id'), row.name('hpo id'), countOf(row)];
    if (!id || !term) continue;
    const condition = list.condition(id);
    condition.facts['condition name'] ??= row.text('disease name');
    condition.facts.rarity = 'rare';
    if ((row.text('aspect') ?? 'P') !== 'P')
      log.note('Left out, as it is inheritance, onset or the like', `${id} → ${term}`);
    else if (row.text('qualifier') === 'NOT') log.note('Left out, as it is marked NOT', `${id} → ${term}`);
    else {
      const finding = list.finding(term);
      finding.facts['finding name'] = names.get(term);
      const link = list.link(condition, finding);
      if (!count) continue;
      const total = entryOf(pooled, link, (): Count => [0, 0]);
      link.facts.strength = (total[0] += count[0]) / (total[1] += count[1]);
    }
  }
  const release = sheet.rows
    .slice(0, 10)
    .flatMap(([cell]) => /^#(?:date|version): *(\S+)/.exec(textOf(cell))?.[1] ?? []);
  const entries = list.complete(log);
  for (const condition of entries.conditions) condition.links = tempered(condition, log);
  return plainKnowledge(log.path, entries, {
    name: 'Human Phenotype Ontology annotations',
    version: release[0] ?? '1',
  });
}

/** Many counts are of one or two patients, and "1/1" must not let one denial rule a condition out. */
function tempered({ id, links }: Condition, log: ImportLog): Condition['links'] {
  return Object.fromEntries(
    Object.entries(links).flatMap(([term, strength]) => {
      if (strength === 0) log.note('Left out, as no patient had it', `${id} → ${term}`);
      if (strength > MAX_STRENGTH) log.note(`Strength ${MAX_STRENGTH} in place of more`, `${id} → ${term}`);
      return strength === 0 ? [] : [[term, Math.min(strength, MAX_STRENGTH)]];
    }),
  );
}

function countOf(row: Row): Count | undefined {
  const text = row.text('frequency');
  if (text === undefined) return undefined;
  const [affected, patients] = text.includes('/')
    ? text.split('/').map(numberOf)
    : [FREQUENCIES.get(text) ?? numberOf(text), 1];
  if (affected >= 0 && affected <= patients && patients > 0) return [affected, patients];
  return row.problem('frequency', `"${text}" is not a frequency`);
}

/** The annotations give findings only by code. Their names are in the ontology, which is a file of its own. */
function termNames(log: ImportLog): Map<string, string> {
  const path = join(dirname(log.path), 'hp.obo');
  if (!existsSync(path)) {
    log.note('Findings go by their HPO codes, as the file with their names is not beside the annotations', 'hp.obo');
    return new Map();
  }
  const terms = readUserText(path).matchAll(/^id: (HP:\d+)\r?\nname: (.+)$/gm);
  return new Map(terms.map(([, id, name]) => [id, name]));
}
