import { describe, expect, it } from 'vitest';
import { knownStates } from '../../../core/knowledge/evidence.ts';
import { readNote } from '../../../core/notes/read-note.ts';
import { bundled } from '../../support/bundled.ts';

const SIGNS = { present: '+', absent: '-' };

export function read(text, patient = {}) {
  return readNote(bundled, text, { age: null, sex: null, ...patient });
}

/** `expected` lists ids: +present, -absent, ?unrecorded. Implied states count. */
export function expectReading(text, expected, patient = {}) {
  const states = knownStates(bundled, read(text, patient).answers);
  const ids = expected.split(' ').map((entry) => entry.slice(1));
  expect(ids.filter((id) => !bundled.observables.has(id))).toEqual([]);
  expect(ids.map((id) => `${SIGNS[states.get(id)] ?? '?'}${id}`).join(' ')).toBe(expected);
}

/** A test for each [text, expected] pair, grouped by its kind. */
export function describeReadings(kinds) {
  describe.each(Object.entries(kinds))('%s', (_, cases) => {
    it.each(cases)('%s', (text, expected) => expectReading(text, expected));
  });
}
