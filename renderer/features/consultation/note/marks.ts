import type { Span } from '../../../../core/notes/reading.ts';
import type { ConsultationView } from '../../../../electron/features/consultation/contract.ts';

export type Kind = 'present' | 'absent' | 'uncounted' | 'unread';

export interface Mark extends Span {
  readonly kind: Kind;
}

/** A marked stretch of text, with the unmarked text before it. */
export interface Segment {
  readonly before: string;
  readonly text: string;
  readonly kind?: Kind;
}

/** Words are marked by what counts now, so a correction shows in the note too. */
export function marksOf({ mentions, unread, stated, state }: ConsultationView): Mark[] {
  const byHand = new Map(stated.filter(({ source }) => source === 'answer').map(({ id, state }) => [id, state]));
  return [
    ...mentions.flatMap(({ id, state: read, spans }) => {
      const isCounted = (read === 'present' || read === 'absent') && !state.removed.includes(id);
      const kind: Kind = byHand.get(id) ?? (isCounted ? read : 'uncounted');
      return spans.map((span) => ({ ...span, kind }));
    }),
    ...unread.map((span): Mark => ({ ...span, kind: 'unread' })),
  ].sort((a, b) => a.start - b.start);
}

/** The marks of the text that was read, moved to the text as it now is. Those within the edit are dropped. */
export function carryOver(marks: readonly Mark[], read: string, now: string): readonly Mark[] {
  if (read === now) return marks;
  const shortest = Math.min(read.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && read[head] === now[head]) head++;
  while (tail < shortest - head && read.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const shift = now.length - read.length;
  return marks.flatMap((mark) => {
    if (mark.end <= head) return mark;
    return mark.start >= read.length - tail ? { ...mark, start: mark.start + shift, end: mark.end + shift } : [];
  });
}

/** Joins marks of one kind that only a space parts, and gives an overlap to the first. */
export function joined(marks: readonly Mark[], text: string): Mark[] {
  const runs: Mark[] = [];
  for (const mark of marks) {
    const last = runs.at(-1);
    if (last && mark.end <= last.end) continue;
    if (last?.kind === mark.kind && /^ ?$/.test(text.slice(last.end, mark.start))) {
      runs[runs.length - 1] = { ...last, end: mark.end };
    } else runs.push({ ...mark, start: Math.max(mark.start, last?.end ?? 0) });
  }
  return runs;
}

/** The whole text, in order, cut at its marks. */
export function segmentsOf(marks: readonly Mark[], text: string): Segment[] {
  const segments: Segment[] = [];
  let at = 0;
  for (const { start, end, kind } of joined(marks, text)) {
    segments.push({ before: text.slice(at, start), text: text.slice(start, end), kind });
    at = end;
  }
  return [...segments, { before: text.slice(at), text: '' }];
}
