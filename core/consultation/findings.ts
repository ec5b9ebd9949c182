import {
  contradicts,
  observable,
  standingAnswers,
  type Course,
  type Evidence,
  type State,
} from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { presentingComplaints } from '../knowledge/presenting.ts';
import type { FindingKind } from '../knowledge/vocabulary.ts';
import { readNote } from '../notes/read-note.ts';
import type { Mention, Reading } from '../notes/reading.ts';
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
  /** The part of the course that was answered. The rest is the reader's estimate: "since this morning" as five hours. */
  readonly answeredCourse?: Course;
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
export function findingsOf(
  model: Model,
  state: ConsultationState,
  reading: Reading = readNote(model, state.note, state),
): ConsultationFindings {
  const fromNote = reading.answers.filter(({ id }) => !state.removed.includes(id));
  // A consultation may be continued on other knowledge than it began with.
  const byHand = state.answers.filter(({ id }) => model.observables.has(id));
  const answers = standingAnswers(model, [...fromNote, ...byHand]);
  const courses = mergeCourses(model, [
    ...reading.courses.filter(({ finding }) => !state.removed.includes(finding)),
    ...state.courses,
  ]);

  const stated = statedFindings(model, { answers, courses }, reading, {
    answers: byHand,
    courses: mergeCourses(model, state.courses),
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

  const noted = answers.filter((answer) => !byHand.includes(answer)).length;
  const presenting = presentingComplaints(model, answers.slice(0, noted), answers.slice(noted));
  return {
    reading,
    evidence: { age: reading.age, sex: reading.sex, answers, noted, presenting, courses },
    stated,
    contradictions,
  };
}

function statedFindings(
  model: Model,
  { answers, courses }: Pick<Evidence, 'answers' | 'courses'>,
  { mentions }: Reading,
  byHand: Pick<Evidence, 'answers' | 'courses'>,
): StatedFinding[] {
  const unshownCourses = new Map(courses.map((course) => [observable(model, course.finding).root, course]));
  return answers.flatMap((answer): StatedFinding[] => {
    const { id, state } = answer;
    const source = byHand.answers.includes(answer) ? 'answer' : 'note';
    const said = source === 'note' ? mentions.filter((mention) => mention.id === id && mention.state === state) : [];
    if (state === 'unknown' || (said.length > 0 && said.every((mention) => isByProduct(mention, mentions)))) return [];

    const { entry, root } = observable(model, id);
    const course = state === 'present' ? unshownCourses.get(root) : undefined;
    if (course) unshownCourses.delete(root);
    const answeredCourse = course && byHand.courses.find(({ finding }) => observable(model, finding).root === root);
    const value = said.findLast((mention) => mention.value)?.value;
    const detail =
      'category' in entry
        ? { kind: 'risk-factor' as const }
        : { kind: entry.kind ?? 'history', redFlag: entry.redFlag };
    return [{ id, name: entry.name, state, source, ...detail, value, course, answeredCourse }];
  });
}

/** "T 38.4" states a raised temperature. That it is neither very high nor low follows, and counts, but is not listed. */
function isByProduct(mention: Mention, mentions: readonly Mention[]): boolean {
  if (!mention.value || mention.state === 'present') return false;
  const ofSameValue = mentions.filter(({ value, spans }) => value && spans[0].start === mention.spans[0].start);
  return ofSameValue[0] !== mention;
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
