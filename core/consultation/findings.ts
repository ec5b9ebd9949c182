import {
  contradicts,
  observable,
  standingAnswers,
  type Course,
  type Evidence,
  type State,
} from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { FindingKind } from '../knowledge/vocabulary.ts';
import { readNote } from '../notes/read-note.ts';
import type { Reading } from '../notes/reading.ts';
import type { Named } from './assessment.ts';
import type { ConsultationState } from './state.ts';

/** Something that the GP stated, in the note or by an answer. Implied states are never among these. */
export interface StatedFinding extends Named {
  readonly state: State;
  readonly kind: FindingKind | 'risk-factor';
  readonly source: 'note' | 'answer';
  readonly redFlag?: boolean;
  /** The measurement that decided it: "38.4 °C". */
  readonly value?: string;
  readonly course?: Course;
}

export interface Contradiction {
  readonly present: Named;
  readonly absent: Named;
}

export interface ConsultationFindings {
  readonly reading: Reading;
  readonly evidence: Evidence;
  readonly stated: readonly StatedFinding[];
  /** Within the note, or between the note and an answer about a related finding. */
  readonly contradictions: readonly Contradiction[];
}

/** Joins what the note says with what was answered by hand. An answer goes by the finding's id, so it outlasts edits. */
export function findingsOf(model: Model, state: ConsultationState): ConsultationFindings {
  const reading = readNote(model, state.note, state);
  const fromNote = reading.answers.filter(({ id }) => !state.removed.includes(id));
  // A consultation may be continued on other knowledge than it began with.
  const byHand = state.answers.filter(({ id }) => model.observables.has(id));
  const answers = standingAnswers(model, [...fromNote, ...byHand]);
  const courses = mergeCourses(model, [
    ...reading.courses.filter(({ finding }) => !state.removed.includes(finding)),
    ...state.courses,
  ]);

  const unshown = new Map(courses.map((course) => [observable(model, course.finding).root, course]));
  const stated = answers.flatMap((answer): StatedFinding[] => {
    if (answer.state === 'unknown') return [];
    const { id, entry, root } = observable(model, answer.id);
    const course = answer.state === 'present' ? unshown.get(root) : undefined;
    if (course) unshown.delete(root);
    const source = byHand.includes(answer) ? 'answer' : 'note';
    const measured =
      source === 'note' &&
      reading.mentions.findLast((mention) => mention.id === id && mention.state === answer.state && mention.value);
    const detail =
      'category' in entry
        ? { kind: 'risk-factor' as const }
        : { kind: entry.kind ?? 'history', redFlag: entry.redFlag };
    return [
      {
        id,
        name: entry.name,
        state: answer.state,
        source,
        ...detail,
        value: measured ? measured.value : undefined,
        course,
      },
    ];
  });

  const overridden = fromNote.flatMap((read) =>
    byHand
      .filter((given) => given.id !== read.id && contradicts(model, read, given))
      .map((given) =>
        read.state === 'present' ? { present: read.id, absent: given.id } : { present: given.id, absent: read.id },
      ),
  );
  const isSettled = (id: string): boolean => state.removed.includes(id) || byHand.some((answer) => answer.id === id);
  const named = (id: string): Named => ({ id, name: observable(model, id).entry.name });
  const contradictions = [
    ...reading.contradictions.filter(({ present, absent }) => !isSettled(present) && !isSettled(absent)),
    ...overridden,
  ].map(({ present, absent }) => ({ present: named(present), absent: named(absent) }));

  return { reading, evidence: { age: reading.age, sex: reading.sex, answers, courses }, stated, contradictions };
}

/** One course for each complaint; a later entry replaces the aspects that it gives. */
function mergeCourses(model: Model, courses: readonly Course[]): Course[] {
  const merged = new Map<unknown, Course>();
  for (const course of courses) {
    const root = model.findings.get(course.finding)?.root;
    if (root) merged.set(root, { ...merged.get(root), ...course });
  }
  return [...merged.values()];
}
