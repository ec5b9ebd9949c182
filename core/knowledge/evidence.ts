import { InputError } from '../errors.ts';
import type { Model } from './model.ts';
import type { Observable } from './schema.ts';
import { ancestors, isWithin, subtree, type TreeNode } from './tree.ts';
import type { Sex } from './vocabulary.ts';

export interface Patient {
  /** In years, possibly a fraction. Exactly 0 means some time in the first year. */
  readonly age: number | null;
  readonly sex: Sex | null;
}

export type State = 'present' | 'absent';

/** The answer to one finding or risk factor. `unknown` is no evidence, but stops the question being asked again. */
export interface Answer {
  readonly id: string;
  readonly state: State | 'unknown';
}

/** The time course of one complaint. */
export interface Course {
  readonly finding: string;
  readonly days?: number;
  readonly sudden?: boolean;
  readonly episodic?: boolean;
}

export interface Evidence extends Patient {
  /** Oldest first. A later answer replaces any earlier one that it contradicts. */
  readonly answers: readonly Answer[];
  /** How many of the answers, at the start, were read from the note. */
  readonly noted?: number;
  /** The complaints that the patient came with, as against those that came up on asking. */
  readonly presenting?: readonly string[];
  readonly courses: readonly Course[];
}

export type States = ReadonlyMap<string, State>;

export function observable(model: Model, id: string): TreeNode {
  const node = model.observables.get(id);
  if (!node) throw new InputError(`The knowledge has no finding or risk factor "${id}"`);
  return node;
}

/** The evidence with only some of its answers. A complaint that is left out is no longer one that the patient came with. */
export function withAnswers(evidence: Evidence, answers: readonly Answer[]): Evidence {
  const presenting = evidence.presenting?.filter((complaint) => answers.some(({ id }) => id === complaint));
  return { ...evidence, answers, presenting };
}

/** The answers that stand, in the order given. */
export function standingAnswers(model: Model, answers: readonly Answer[]): Answer[] {
  let standing: Answer[] = [];
  for (const answer of answers) {
    observable(model, answer.id);
    standing = standing.filter((earlier) => earlier.id !== answer.id && !contradicts(model, earlier, answer));
    standing.push(answer);
  }
  return standing;
}

/** Whether one answer has a finding present and the other has it, or something that it implies, absent. */
export function contradicts(model: Model, first: Answer, second: Answer): boolean {
  const [present, absent] = first.state === 'present' ? [first, second] : [second, first];
  return (
    present.state === 'present' &&
    absent.state === 'absent' &&
    isWithin(observable(model, present.id), observable(model, absent.id))
  );
}

/** Every state that is known, stated or implied: a present detail implies its parent, an absent parent its details. */
export function knownStates(model: Model, answers: readonly Answer[]): Map<string, State> {
  const states = new Map<string, State>();
  for (const { id, state } of standingAnswers(model, answers)) {
    if (state === 'unknown') continue;
    const node = observable(model, id);
    for (const implied of state === 'present' ? [node, ...ancestors(node)] : subtree(node))
      states.set(implied.id, state);
  }
  return states;
}

/** Whether something can be asked of this patient. An unknown age or sex rules nothing out. */
export function appliesTo({ sex, ages }: Pick<Observable, 'sex' | 'ages'>, patient: Patient): boolean {
  if (sex && patient.sex && sex !== patient.sex) return false;
  if (!ages || patient.age === null) return true;
  return patient.age === 0 ? ages[0] < 1 : patient.age >= ages[0] && patient.age <= ages[1];
}
