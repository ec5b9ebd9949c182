import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { findingsOf } from '../../../core/consultation/findings.ts';
import { EMPTY_STATE } from '../../../core/consultation/state.ts';
import { bundled } from '../../support/bundled.ts';

const assessed = (state) => assess(bundled, findingsOf(bundled, { ...EMPTY_STATE, ...state }).evidence);
const ids = (entries) => entries.map(({ id }) => id);

it.each([
  ['24F dysuria and frequency, no fever', 'cystitis', 1],
  ['24F dysuria and frequency, fever, loin pain', 'pyelonephritis', 2],
  ['62M central chest pain and sweating', 'acute-coronary-syndrome', 1],
])('%s', (note, condition, places) => {
  expect(ids(assessed({ note }).differential.slice(0, places))).toContain(condition);
});

it('neither lists nor asks about a cold after an ankle injury', () => {
  const { differential, questions } = assessed({ note: '30M twisted ankle, ankle pain' });
  expect(ids(differential)).not.toContain('common-cold');
  expect(questions.map(({ text }) => text).join()).not.toMatch(/nose|cough|throat/);
});

it('does not depend on the order of the note', async () => {
  const parts = ['cough', 'fever', 'no wheeze', 'headache', 'smoker'];
  const chances = (order) => assessed({ age: 50, note: order.join('. ') }).differential;
  const expected = chances(parts);
  await fc.assert(
    fc.property(fc.shuffledSubarray(parts, { minLength: parts.length }), (order) => {
      chances(order).forEach(({ probability }, place) =>
        expect(probability).toBeCloseTo(expected[place].probability, 9),
      );
    }),
    { numRuns: 10 },
  );
});

it('gives probabilities in order for any patient and any answers', async () => {
  const answer = fc.record({
    id: fc.constantFrom(...bundled.observables.keys()),
    state: fc.constantFrom('present', 'absent'),
  });
  const state = fc.record({
    age: fc.option(fc.double({ min: 0, max: 120, noNaN: true })),
    sex: fc.constantFrom('female', 'male', null),
    answers: fc.array(answer, { maxLength: 12 }),
  });
  await fc.assert(
    fc.property(state, (each) => {
      const chances = assessed(each).differential.map(({ probability }) => probability);
      expect(chances.filter((chance) => !(chance > 0 && chance <= 1))).toEqual([]);
      expect(chances).toEqual(chances.toSorted((a, b) => b - a));
    }),
    { numRuns: 60 },
  );
});
