import type { Choice, Question } from '../../consultation/assessment.ts';
import { appliesTo, observable } from '../../knowledge/evidence.ts';
import type { FindingNode } from '../../knowledge/model.ts';
import { isWithin, type TreeNode } from '../../knowledge/tree.ts';
import type { FindingKind } from '../../knowledge/vocabulary.ts';
import type { Configurations } from '../configurations.ts';
import type { Situation } from '../situation.ts';

const SPEAKING_AGE = 4;
const ADULT_AGE = 18;

export interface Wording extends Pick<Question, 'text' | 'form'> {
  readonly choices: readonly Omit<Choice, 'moves'>[];
}

/** Writes one row for each choice: what that answer would multiply each configuration's weight by. */
export type Weigh = (rows: readonly Float64Array[]) => void;

/** A question that could be asked now. There are many, so it is worded only once it is chosen. */
export interface Probe {
  readonly id: string;
  readonly kind: FindingKind;
  /** The finding or risk factor that it is about. */
  readonly topic: TreeNode;
  readonly choiceCount: number;
  readonly weigh: Weigh;
  /** How to weigh the details that a yes would open up. */
  readonly details?: () => Weigh[];
  /** A quick upper limit on its gain and its details', from each condition's probability. Most go no further. */
  readonly ceiling?: (probabilities: Float64Array) => number;
  /** The chance that a condition explains nothing so far, yet causes this finding. A yes adds it to the list's figure. */
  readonly waking?: (condition: number) => number;
  word(): Wording;
}

/** What probes are made from. */
export interface Survey extends Situation {
  readonly configurations: Configurations;
  /** The ids of the questions that were answered "unknown". */
  readonly skipped: ReadonlySet<string>;
}

export function kindOf({ entry }: TreeNode): FindingKind {
  return ('kind' in entry && entry.kind) || 'history';
}

function isAskable({ problem: { states }, skipped, evidence }: Survey, { id, entry }: TreeNode): boolean {
  // Until the age is given, the patient is not taken for a child.
  const isForChildren = evidence.age === null && (entry.ages?.[1] ?? Infinity) <= ADULT_AGE;
  return !states.has(id) && !skipped.has(id) && !isForChildren && appliesTo(entry, evidence);
}

/** Whether it is unknown, not skipped, possible for the patient, and not a detail of something yet to be confirmed. */
export function isOpen(survey: Survey, node: TreeNode): boolean {
  return (!node.parent || survey.problem.states.get(node.parent.id) === 'present') && isAskable(survey, node);
}

/** Whether any configuration holds a condition that names something in this tree. */
export function isInPlay({ model, configurations: { holding } }: Survey, root: TreeNode): boolean {
  return model.conditionsOfRoot.get(root)?.some((condition) => holding[condition]) ?? false;
}

export function yesNoProbe(
  survey: Survey,
  topic: TreeNode,
  { weigh, details, ceiling, waking }: Pick<Probe, 'weigh' | 'details' | 'ceiling' | 'waking'>,
): Probe {
  const { id } = topic;
  const word = (): Wording => ({
    text: textOf(survey, topic),
    form: 'yes-no',
    choices: [
      { label: 'Yes', answers: [{ id, state: 'present' }] },
      { label: 'No', answers: [{ id, state: 'absent' }] },
    ],
  });
  return { id, kind: kindOf(topic), topic, choiceCount: 2, weigh, details, ceiling, waking, word };
}

/** "Do you have a cough?" cannot be put to a baby, so the finding's name stands in for it. */
function textOf(survey: Survey, { entry: { ask, name }, parent }: TreeNode): string {
  const isInfant = (survey.evidence.age ?? Infinity) < SPEAKING_AGE;
  if (ask && !(isInfant && /\byou/i.test(ask))) return parent ? about(survey, parent, ask) : ask;
  return name[0].toUpperCase() + name.slice(1) + (name.endsWith('?') ? '' : '?');
}

/** Names the complaint, as the GP stated it, where "it" could be any of several. */
export function about({ model, evidence, problem }: Survey, complaint: TreeNode, text: string): string {
  const isPlain = problem.present.length === 1 && problem.present[0].id === complaint.root.id;
  if (isPlain || text.toLowerCase().includes(complaint.entry.name.toLowerCase())) return text;
  const stated = evidence.answers
    .map(({ id }) => observable(model, id))
    .find((node) => problem.states.get(node.id) === 'present' && isWithin(node, complaint));
  return `${(stated ?? complaint).entry.name}: ${text}`;
}

/** All the details below a finding that could be asked of this patient once their parents are confirmed. */
export function detailsBelow(survey: Survey, { children }: FindingNode): FindingNode[] {
  return children
    .filter((child) => isAskable(survey, child))
    .flatMap((child) => [child, ...detailsBelow(survey, child)]);
}

/** Starts a row at `base`, and multiplies each configuration by the factor of every listed condition that it holds. */
export function multiplyOut(
  row: Float64Array,
  base: number,
  { holding }: Configurations,
  conditions: ArrayLike<number>,
  factors: Float64Array,
): void {
  row.fill(base);
  for (let slot = 0; slot < conditions.length; slot++) {
    const sets = holding[conditions[slot]];
    if (!sets) continue;
    for (let index = 0; index < sets.length; index++) row[sets[index]] *= factors[slot];
  }
}
