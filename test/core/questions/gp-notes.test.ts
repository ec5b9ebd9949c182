// The notes are model-written and model-labelled, and the knowledge was mended on them: they guard against regression.
import { expect, it } from 'vitest';
import { z } from 'zod';
import { assess } from '../../../core/consultation/assess.ts';
import { findingsOf } from '../../../core/consultation/findings.ts';
import { EMPTY_STATE } from '../../../core/consultation/state.ts';
import { isRight } from '../../../core/evaluation/accuracy.ts';
import { readJsonLines } from '../../../storage/json-files.ts';
import { bundled } from '../../support/bundled.ts';

const TIMEOUT_MS = 60_000;
const noteSchema = z.object({ text: z.string(), icd10: z.array(z.string()) });

function assessed(kind) {
  return readJsonLines(`test/fixtures/notes/${kind}.jsonl`, noteSchema).map(({ value: { text, icd10 } }) => {
    const { differential, dontMiss } = assess(bundled, findingsOf(bundled, { ...EMPTY_STATE, note: text }).evidence);
    const holds = (candidates) => candidates.some((candidate) => isRight(candidate, icd10));
    return {
      isInTopThree: holds(differential.slice(0, 3)),
      isInStrip: holds(dontMiss),
      isQuiet: dontMiss.length === 0,
    };
  });
}

const shareOf = (notes, isCounted) => notes.filter(isCounted).length / notes.length;

it('shows the dangerous diagnosis in the top three or the strip', { timeout: TIMEOUT_MS }, () => {
  expect(shareOf(assessed('dangerous'), (note) => note.isInTopThree || note.isInStrip)).toBeGreaterThanOrEqual(0.96);
});

it('lists the everyday diagnosis, and mostly leaves the strip empty', { timeout: TIMEOUT_MS }, () => {
  const notes = assessed('everyday');
  expect(shareOf(notes, (note) => note.isInTopThree)).toBeGreaterThanOrEqual(0.95);
  expect(shareOf(notes, (note) => note.isQuiet)).toBeGreaterThanOrEqual(0.85);
});

it('reads colloquial notes', { timeout: TIMEOUT_MS }, () => {
  expect(shareOf(assessed('colloquial'), (note) => note.isInTopThree)).toBeGreaterThanOrEqual(0.94);
});
