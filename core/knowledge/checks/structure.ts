import { pointsOf } from '../age-curve.ts';
import { written, type FindingNode, type Model } from '../model.ts';
import type { Condition, Observable } from '../schema.ts';
import { ancestors, MAX_TREE_DEPTH, type TreeNode } from '../tree.ts';
import { MAX_AGE } from '../vocabulary.ts';
import type { Fault } from './fault.ts';

/** Faults that make any knowledge unusable or inconsistent, an imported pack included. */
export function* structureFaults(model: Model): Generator<Fault> {
  const { knowledge } = model;
  for (const section of ['findings', 'riskFactors'] as const) {
    const ids = new Set(knowledge[section].map(({ id }) => id));
    for (const entry of knowledge[section]) {
      for (const [field, message] of observableFaults(model, entry, ids))
        yield { path: [section, entry.id, field], message };
    }
  }
  for (const { id } of knowledge.riskFactors) {
    if (model.findings.has(id)) yield { path: ['riskFactors', id], message: 'a finding has the same id' };
  }
  for (const finding of model.findings.values()) {
    for (const [field, message] of findingFaults(finding)) yield { path: ['findings', finding.id, field], message };
  }
  for (const condition of model.conditions) yield* linkFaults(model, condition);
  for (const { id, needs, unlessPresent = [], unlessAbsent = [] } of knowledge.alerts) {
    for (const named of [...needs.flat(), ...unlessPresent, ...unlessAbsent]) {
      if (!model.observables.has(named)) yield { path: ['alerts', id], message: `unknown finding "${named}"` };
    }
  }
}

type FieldFault = [field: string, message: string];

function* observableFaults(model: Model, entry: Observable, ids: ReadonlySet<string>): Generator<FieldFault> {
  const { measures, taxonomies } = model.knowledge;
  if (entry.parent !== undefined && !ids.has(entry.parent)) yield ['parent', `unknown parent "${entry.parent}"`];
  else if (!model.observables.has(entry.id)) {
    yield ['parent', `its parents reach no root within ${MAX_TREE_DEPTH} levels`];
  }
  if (entry.measure && !measures.some(({ id }) => id === entry.measure?.of)) {
    yield ['measure', `unknown measure "${entry.measure.of}"`];
  }
  const labels = {
    site: Object.values(taxonomies?.regions ?? {}).flat(),
    pathogeny: taxonomies?.pathogenies,
    system: taxonomies?.systems,
  };
  for (const field of ['site', 'pathogeny', 'system'] as const) {
    for (const label of entry[field] ?? []) {
      if (!labels[field]?.includes(label)) yield [field, `unknown ${field} "${label}"`];
    }
  }
}

function* findingFaults({ entry, parent }: FindingNode): Generator<FieldFault> {
  if (!parent && entry.leak === undefined) yield ['leak', 'a finding without a parent needs a leak'];
  if (parent && entry.share === undefined) yield ['share', 'a detail needs a share'];
  if (parent && entry.leak !== undefined) yield ['leak', "a detail's leak follows from its share"];
  if (entry.group !== undefined && !Object.hasOwn(parent?.entry.groups ?? {}, entry.group)) {
    yield ['group', `its parent has no group "${entry.group}"`];
  }
}

function* linkFaults(model: Model, condition: Condition): Generator<Fault> {
  for (const [field, nodes] of [['links', model.findings] as const, ['risks', model.riskFactors] as const]) {
    for (const id in condition[field]) {
      const path = ['conditions', condition.id, field, id] as const;
      const node: TreeNode | undefined = nodes.get(id);
      if (!node) yield { path, message: `unknown ${field === 'links' ? 'finding' : 'risk factor'} "${id}"` };
      else if (!canMeet(condition, node.entry)) yield { path, message: `"${id}" is for another sex or age` };
      else if (field === 'links') {
        const parent = ancestors(node).find((above) => (written(condition.links, above.id) ?? 1) < condition.links[id]);
        if (parent) yield { path, message: `"${id}" is likelier than its parent "${parent.id}"` };
      }
    }
  }
}

function canMeet(condition: Condition, { sex, ages: [from, to] = [0, MAX_AGE] }: Observable): boolean {
  if (sex && condition.female === (sex === 'female' ? 0 : 1)) return false;
  const points = condition.age ? pointsOf(condition.age) : [[0, 1]];
  // A point above 0 makes the condition possible from the point before it to the point after.
  return points.some(
    ([, rate], index) => rate > 0 && (points[index - 1]?.[0] ?? 0) < to && (points[index + 1]?.[0] ?? MAX_AGE) > from,
  );
}
