import type { Named } from '../consultation/assessment.ts';
import type { TreeNode } from '../knowledge/tree.ts';

export function named({ id, entry }: TreeNode): Named {
  return { id, name: entry.name };
}

export function isRedFlag({ entry }: TreeNode): boolean {
  return 'redFlag' in entry && entry.redFlag === true;
}
