import type { Answer, Course, Patient, State } from '../knowledge/evidence.ts';

export const MAX_NOTE_LENGTH = 100_000;

/** From `start` up to but not including `end`, in the note's UTF-16 units. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Why words that name a finding are not evidence. `unclear` is a negation that could be read either way. */
export type Doubt = 'other-person' | 'hypothetical' | 'past' | 'unclear';

export interface Mention {
  /** A finding or risk factor. */
  readonly id: string;
  readonly state: State | Doubt;
  /** The words that say it, in order. They need not be adjacent. */
  readonly spans: readonly Span[];
  /** For a measurement, the value with its unit: "38.4 °C". */
  readonly value?: string;
}

/** What a note says. `age` and `sex` are the given ones, completed or refined from the text. */
export interface Reading extends Patient {
  /** In the order of the text. */
  readonly mentions: readonly Mention[];
  /** One for each finding or risk factor that the note decides, free of contradictions. */
  readonly answers: readonly Answer[];
  readonly courses: readonly Course[];
  /** Pairs of ids that the note has both ways, or that cannot both hold. The present one stands. */
  readonly contradictions: readonly { readonly present: string; readonly absent: string }[];
  /** Words that were not understood. */
  readonly unread: readonly Span[];
}
