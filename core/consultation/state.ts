import type { Answer, Course, Patient } from '../knowledge/evidence.ts';
import type { ConsultationEvent, Diagnosis } from './events.ts';

/** All that the GP has entered. */
export interface ConsultationState extends Patient {
  readonly patientName: string;
  readonly note: string;
  /** Given by hand, oldest first. They override what the note says. */
  readonly answers: readonly Answer[];
  readonly courses: readonly Course[];
  /** Findings that the note is not to supply. */
  readonly removed: readonly string[];
  readonly skipped: readonly string[];
  readonly pinned: readonly string[];
  readonly dismissed: readonly string[];
  readonly focus: readonly string[];
  readonly diagnosis: Diagnosis | null;
  readonly plan: string;
  readonly safetyNet: string;
}

export const EMPTY_STATE: ConsultationState = {
  age: null,
  sex: null,
  patientName: '',
  note: '',
  answers: [],
  courses: [],
  removed: [],
  skipped: [],
  pinned: [],
  dismissed: [],
  focus: [],
  diagnosis: null,
  plan: '',
  safetyNet: '',
};

export interface Replay {
  readonly state: ConsultationState;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

type Change = Exclude<ConsultationEvent, { type: 'undo' | 'redo' }>;

export function replay(events: readonly ConsultationEvent[]): Replay {
  const done: Change[] = [];
  const undone: Change[] = [];
  for (const event of events) {
    if (event.type === 'undo') undone.push(...done.splice(-1));
    else if (event.type === 'redo') done.push(...undone.splice(-1));
    else {
      done.push(event);
      undone.length = 0;
    }
  }
  return { state: done.reduce(apply, EMPTY_STATE), canUndo: done.length > 0, canRedo: undone.length > 0 };
}

/** The most that one key press changes. Pasting, or deleting a selection, is a step of its own that can be undone. */
const TYPED_AT_ONCE = 2;

/** Where a new event goes. A run of typing in one field keeps replacing its own event, so a record stays small. */
export function positionFor(events: readonly ConsultationEvent[], event: ConsultationEvent): number {
  const last = events.at(-1);
  if (last?.type !== event.type) return events.length;
  const isTyping = 'text' in event && 'text' in last && Math.abs(event.text.length - last.text.length) <= TYPED_AT_ONCE;
  return isTyping ? events.length - 1 : events.length;
}

function apply(state: ConsultationState, event: Change): ConsultationState {
  switch (event.type) {
    case 'age':
      return { ...state, age: event.age };
    case 'sex':
      return { ...state, sex: event.sex };
    case 'patient-name':
      return { ...state, patientName: event.text };
    case 'note':
      return { ...state, note: event.text };
    case 'answer':
      return {
        ...state,
        answers: [
          ...state.answers.filter(({ id }) => !event.answers.some((answer) => answer.id === id)),
          ...event.answers,
        ],
        courses: event.course ? [...state.courses, event.course] : state.courses,
      };
    case 'remove':
      return {
        ...state,
        answers: state.answers.filter(({ id }) => id !== event.id),
        courses: state.courses.filter(({ finding }) => finding !== event.id),
        removed: including(state.removed, event.id, true),
      };
    case 'skip':
      return { ...state, skipped: including(state.skipped, event.question, true) };
    case 'mark':
      return {
        ...state,
        pinned: including(state.pinned, event.condition, event.mark === 'pinned'),
        dismissed: including(state.dismissed, event.condition, event.mark === 'dismissed'),
      };
    case 'focus':
      return { ...state, focus: event.conditions };
    case 'diagnosis':
      return { ...state, diagnosis: event.diagnosis };
    case 'plan':
      return { ...state, plan: event.text };
    case 'safety-net':
      return { ...state, safetyNet: event.text };
  }
}

function including(ids: readonly string[], id: string, isIncluded: boolean): string[] {
  return [...ids.filter((other) => other !== id), ...(isIncluded ? [id] : [])];
}
