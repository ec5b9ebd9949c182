import type { Answer } from '../knowledge/evidence.ts';
import { ancestors, type TreeNode } from '../knowledge/tree.ts';
import type { Reading } from './reading.ts';
import type { Statement } from './statements.ts';

/**
 * One answer for each finding. Where a note has it both ways, present stands: a symptom that was there at some time is
 * the safer reading. A denial in words is pointed out; "chest clear apart from wheeze" and a normal reading are not.
 */
export function reconcile(statements: readonly Statement[]): Pick<Reading, 'answers' | 'contradictions'> {
  const impliedBy = new Map<TreeNode, string>();
  for (const { node, state } of statements) {
    if (state === 'present') for (const implied of [...ancestors(node), node]) impliedBy.set(implied, node.id);
  }

  const answers = new Map<string, Answer>();
  const contradictions = new Map<string, { present: string; absent: string }>();
  for (const { node, state, source } of statements) {
    if (state !== 'present' && state !== 'absent') continue;
    const present = state === 'absent' ? impliedBy.get(node) : undefined;
    if (present === undefined) answers.set(node.id, { id: node.id, state });
    else if (source === 'synonym' || source === 'qualifier') contradictions.set(node.id, { present, absent: node.id });
  }
  return { answers: [...answers.values()], contradictions: [...contradictions.values()] };
}
