import type { Named } from '../../../core/consultation/assessment.ts';
import { written, type Model } from '../../../core/knowledge/model.ts';
import type { TreeNode } from '../../../core/knowledge/tree.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Thread } from '../../thread/thread.ts';
import type { ConditionPage, FindingPage, libraryContract, Weighted } from './contract.ts';

export function libraryHandlers(thread: Thread, model: () => Model): Handlers<typeof libraryContract> {
  return {
    search: async (query) => (await thread.run(model(), 'search', query)) ?? [],
    condition: ({ id }) => conditionPage(model(), id),
    finding: ({ id }) => findingPage(model(), id),
  };
}

function conditionPage(model: Model, id: string): ConditionPage | null {
  const index = model.conditionIndex.get(id);
  if (index === undefined) return null;
  const condition = model.conditions[index];
  const weighted = (figures: Record<string, number> = {}): Weighted[] =>
    strongestFirst(
      Object.entries(figures).flatMap(([linked, weight]) => {
        const node = model.observables.get(linked);
        return node ? { ...named(node), weight } : [];
      }),
    );
  return { condition, findings: weighted(condition.links), risks: weighted(condition.risks) };
}

function findingPage(model: Model, id: string): FindingPage | null {
  const node = model.observables.get(id);
  if (!node) return null;
  const conditions = model.conditions.flatMap((condition) => {
    const weight = written(condition.links, id) ?? written(condition.risks, id);
    return weight === undefined ? [] : { id: condition.id, name: condition.name, weight };
  });
  return {
    finding: node.entry,
    parent: node.parent ? named(node.parent) : null,
    details: node.children.map(named),
    conditions: strongestFirst(conditions),
  };
}

function named({ id, entry }: TreeNode): Named {
  return { id, name: entry.name };
}

function strongestFirst(items: Weighted[]): Weighted[] {
  return items.sort((a, b) => b.weight - a.weight);
}
