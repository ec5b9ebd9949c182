import type { Choice, Question, Stage } from '../../consultation/assessment.ts';
import { appliesTo } from '../../knowledge/evidence.ts';
import type { TreeNode } from '../../knowledge/tree.ts';
import type { FindingKind } from '../../knowledge/vocabulary.ts';
import type { Configurations } from '../configurations.ts';
import type { Situation } from '../situation.ts';

export interface Wording extends Pick<Question, 'text' | 'form'> {
  readonly choices: readonly Omit<Choice, 'moves'>[];
}

/** A question that could be asked now. There are many, so it is worded only once it is chosen. */
export interface Probe {
  readonly id: string;
  readonly stage: Stage;
  /** The finding or risk factor that it is about. */
  readonly topic: TreeNode;
  readonly choiceCount: number;
  /** Writes one row for each choice: what the answer would multiply each configuration's weight by. */
  weigh(rows: readonly Float64Array[]): void;
  word(): Wording;
}

/** What probes are made from. */
export interface Survey extends Situation {
  readonly configurations: Configurations;
  /** The ids of the questions that were answered "unknown". */
  readonly skipped: ReadonlySet<string>;
}

const STAGE_OF_KIND: Record<FindingKind, Stage> = {
  history: 'history',
  examination: 'examination',
  bedside: 'test',
  laboratory: 'test',
  imaging: 'test',
};

export function stageOf({ entry }: TreeNode): Stage {
  return STAGE_OF_KIND[('kind' in entry && entry.kind) || 'history'];
}

/** Whether it is unknown, not skipped, possible for the patient, and not a detail of something yet to be confirmed. */
export function isOpen({ problem: { states }, skipped, evidence }: Survey, { id, entry, parent }: TreeNode): boolean {
  return (
    (!parent || states.get(parent.id) === 'present') &&
    !states.has(id) &&
    !skipped.has(id) &&
    appliesTo(entry, evidence)
  );
}

/** Whether any configuration holds a condition that names something in this tree. */
export function isInPlay({ model, configurations: { holding } }: Survey, root: TreeNode): boolean {
  return model.conditionsOfRoot.get(root)?.some((condition) => holding[condition]) ?? false;
}

export function yesNoProbe(survey: Survey, topic: TreeNode, weigh: Probe['weigh']): Probe {
  const { id, entry, parent } = topic;
  const word = (): Wording => ({
    text: entry.ask && parent ? about(survey, parent, entry.ask) : (entry.ask ?? asQuestion(entry.name)),
    form: 'yes-no',
    choices: [
      { label: 'Yes', answers: [{ id, state: 'present' }] },
      { label: 'No', answers: [{ id, state: 'absent' }] },
    ],
  });
  return { id, stage: stageOf(topic), topic, choiceCount: 2, weigh, word };
}

function asQuestion(name: string): string {
  return name[0].toUpperCase() + name.slice(1) + (name.endsWith('?') ? '' : '?');
}

/** Names the complaint where "it" could be any of several. */
export function about({ problem }: Survey, { root }: TreeNode, text: string): string {
  const isPlain = problem.present.length === 1 && problem.present[0].id === root.id;
  return isPlain || text.toLowerCase().includes(root.entry.name.toLowerCase()) ? text : `${root.entry.name}: ${text}`;
}

/** Starts a row at `base`, and multiplies each configuration by the factor of every listed condition that it holds. */
export function multiplyOut(
  row: Float64Array,
  base: number,
  { holding }: Configurations,
  conditions: ArrayLike<number>,
  factorOf: (slot: number) => number,
): void {
  row.fill(base);
  for (let slot = 0; slot < conditions.length; slot++) {
    const sets = holding[conditions[slot]];
    if (!sets) continue;
    const factor = factorOf(slot);
    for (let index = 0; index < sets.length; index++) row[sets[index]] *= factor;
  }
}
