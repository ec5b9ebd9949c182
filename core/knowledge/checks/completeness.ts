import type { Model } from '../model.ts';
import { ancestors } from '../tree.ts';
import type { Fault } from './fault.ts';

const MAX_STRENGTH = 0.95;
const ID_PATTERN = /^[a-z0-9]+(-[a-z0-9]+)*$/;
const CONDITION_FIELDS = ['icd10', 'urgency', 'age', 'duration', 'confirm'] as const;

/** What the bundled sources must have beyond what an imported pack needs. */
export function* completenessFaults(model: Model, icd10Codes?: ReadonlySet<string>): Generator<Fault> {
  const names = new Map<string, string>();
  for (const condition of model.conditions) {
    const { id, name, icd10, links } = condition;
    const fault = (message: string, ...fields: string[]): Fault => ({ path: ['conditions', id, ...fields], message });
    if (!ID_PATTERN.test(id)) yield fault('an id is lower-case words joined by hyphens');
    if (names.has(name.toLowerCase())) yield fault(`"${names.get(name.toLowerCase())}" has the same name`, 'name');
    names.set(name.toLowerCase(), id);
    for (const field of CONDITION_FIELDS) if (condition[field] === undefined) yield fault(`needs \`${field}\``);
    if ((condition.prevalence ?? condition.incidence ?? condition.rarity) === undefined) {
      yield fault('needs `prevalence`, `incidence` or `rarity`');
    }
    if (icd10 && icd10Codes && !icd10Codes.has(icd10)) yield fault(`${icd10} is not a WHO ICD-10 code`, 'icd10');
    else if (icd10 && icd10Codes && [...'0123456789'].some((digit) => icd10Codes.has(`${icd10}.${digit}`))) {
      yield fault(`${icd10} has subdivisions; give one of them`, 'icd10');
    }
    for (const [finding, strength] of Object.entries(links)) {
      if (strength > 0 && strength <= MAX_STRENGTH) continue;
      yield fault(`the strength of "${finding}" must be above 0 and at most ${MAX_STRENGTH}`, 'links', finding);
    }
  }
  yield* observableFaults(model);
}

function* observableFaults(model: Model): Generator<Fault> {
  const used = new Set<string>();
  for (const id of new Set(model.conditions.flatMap(({ links, risks }) => Object.keys({ ...links, ...risks })))) {
    const node = model.observables.get(id);
    for (const reached of node ? [node, ...ancestors(node)] : []) used.add(reached.id);
  }
  for (const section of ['findings', 'riskFactors'] as const) {
    for (const { id, entry, parent } of model[section].values()) {
      const fault = (message: string): Fault => ({ path: [section, id], message });
      if (!ID_PATTERN.test(id)) yield fault('an id is lower-case words joined by hyphens');
      if (!entry.ask) yield fault('needs `ask`');
      // A kind of risk factor is in use through its parent's odds ratios.
      const inherits = section === 'riskFactors' && parent && used.has(parent.id);
      if (!used.has(id) && !inherits) yield fault('no condition is linked to it');
      if (section === 'findings' && !(entry.site && entry.system)) yield fault('needs `site` and `system`');
    }
  }
  for (const { id, entry } of model.findings.values()) {
    const chance = entry.leak ?? entry.share;
    if (chance === 0 || chance === 1) yield { path: ['findings', id], message: 'a leak or share lies between 0 and 1' };
  }
}
