import type { Observable } from './schema.ts';

/** A finding or risk factor in its tree. `entry` has what it inherits from its parent filled in. */
export interface TreeNode<T extends Observable = Observable> {
  readonly id: string;
  readonly entry: T;
  readonly parent: TreeNode<T> | undefined;
  readonly children: readonly TreeNode<T>[];
  readonly root: TreeNode<T>;
}

export const MAX_TREE_DEPTH = 6;

const INHERITED = ['kind', 'sex', 'ages', 'site', 'pathogeny', 'system'];

/** Parents come before their children. An entry that no root reaches within the depth limit is left out. */
export function buildForest<T extends Observable>(entries: readonly T[]): Map<string, TreeNode<T>> {
  const byParent = Map.groupBy(entries, (entry) => entry.parent);
  const nodes = new Map<string, TreeNode<T>>();

  function grow(written: T, parent: TreeNode<T> | undefined, depth: number): TreeNode<T> {
    const entry: Record<string, unknown> = { ...written };
    for (const field of INHERITED) entry[field] ??= (parent?.entry as Record<string, unknown> | undefined)?.[field];
    const children: TreeNode<T>[] = [];
    const node = { id: written.id, entry: entry as T, parent, children, root: parent?.root as TreeNode<T> };
    node.root ??= node;
    nodes.set(node.id, node);
    if (depth < MAX_TREE_DEPTH) {
      for (const child of byParent.get(node.id) ?? []) children.push(grow(child, node, depth + 1));
    }
    return node;
  }

  for (const root of byParent.get(undefined) ?? []) grow(root, undefined, 1);
  return nodes;
}

/** Nearest first. */
export function ancestors<T extends Observable>(node: TreeNode<T>): TreeNode<T>[] {
  return node.parent ? [node.parent, ...ancestors(node.parent)] : [];
}

/** The node and all below it, parents first. */
export function subtree<T extends Observable>(node: TreeNode<T>): TreeNode<T>[] {
  return [node, ...node.children.flatMap(subtree)];
}

export function isWithin(node: TreeNode, ancestor: TreeNode): boolean {
  return node === ancestor || (node.parent !== undefined && isWithin(node.parent, ancestor));
}

/** The question with several answers to which a detail is one. */
export function groupOf({ entry }: TreeNode): string | undefined {
  return 'group' in entry ? entry.group : undefined;
}
