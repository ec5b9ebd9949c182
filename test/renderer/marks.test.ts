import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { carryOver, marksOf, segmentsOf } from '../../renderer/features/consultation/note/marks.ts';

const markedText = fc.string({ minLength: 1, maxLength: 30, unit: fc.constantFrom('a', 'b', ' ') }).chain((text) => {
  const ends = fc.uniqueArray(fc.nat(text.length), { minLength: 2, maxLength: 2 });
  const mark = fc
    .tuple(ends, fc.constantFrom('present', 'absent'))
    .map(([pair, kind]) => ({ start: Math.min(...pair), end: Math.max(...pair), kind }));
  return fc.tuple(
    fc.constant(text),
    fc.array(mark).map((marks) => marks.sort((a, b) => a.start - b.start)),
  );
});

it('draws the text exactly, however the marks overlap', async () => {
  await fc.assert(
    fc.property(
      markedText,
      ([text, marks]) =>
        segmentsOf(marks, text)
          .map((each) => each.before + each.text)
          .join('') === text,
    ),
  );
});

it('keeps a mark only on the words that it was on', async () => {
  await fc.assert(
    fc.property(markedText, fc.nat(30), fc.nat(5), fc.string({ maxLength: 4 }), ([text, marks], at, cut, typed) => {
      const now = text.slice(0, at) + typed + text.slice(at + cut);
      for (const mark of marks) {
        for (const { start, end } of carryOver([mark], text, now))
          expect(now.slice(start, end)).toBe(text.slice(mark.start, mark.end));
      }
    }),
  );
  expect(carryOver([{ start: 0, end: 5 }], 'cough', 'a cough')).toEqual([{ start: 2, end: 7 }]);
});

it('marks words by what counts after corrections', () => {
  const mention = (id, state, start) => ({ id, state, spans: [{ start, end: start + 1 }] });
  const marks = marksOf({
    mentions: [
      mention('kept', 'absent', 0),
      mention('flipped', 'absent', 2),
      mention('removed', 'present', 4),
      mention('old', 'past', 6),
    ],
    unread: [{ start: 8, end: 9 }],
    stated: [{ id: 'flipped', state: 'present', source: 'answer' }],
    state: { removed: ['removed'] },
  });
  expect(marks.map(({ kind }) => kind)).toEqual(['absent', 'present', 'uncounted', 'uncounted', 'unread']);
});
