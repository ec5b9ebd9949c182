// Common mental disorders share features, so one feature of a neighbour must not overturn a clear story.
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { findingsOf } from '../../../core/consultation/findings.ts';
import { EMPTY_STATE } from '../../../core/consultation/state.ts';
import { bundled } from '../../support/bundled.ts';

const SHARED_FEATURES = [
  'stormy relationships',
  'nightmares',
  'binge eating',
  'impulsivity',
  'self-harm',
  'flashbacks',
];

function leaderOf(note) {
  const { differential } = assess(bundled, findingsOf(bundled, { ...EMPTY_STATE, note }).evidence);
  return differential[0]?.id;
}

it('keeps depression first in a recent low mood with self-harm and stormy relationships', () => {
  expect(leaderOf('41M low mood 3/12, self-harm, stormy relationships')).toBe('depression');
});

it('puts borderline personality first when the pattern has lasted years', () => {
  expect(leaderOf('22F mood swings for years, self-harm, stormy relationships')).toBe(
    'borderline-personality-disorder',
  );
});

it('keeps a clear depression first whichever one shared feature is added', async () => {
  const ages = fc.integer({ min: 18, max: 70 });
  await fc.assert(
    fc.property(ages, fc.constantFrom('M', 'F'), fc.constantFrom(...SHARED_FEATURES), (age, sex, feature) => {
      expect(leaderOf(`${age}${sex} low mood 3/12, anhedonia, early waking, ${feature}`)).toBe('depression');
    }),
    { numRuns: 20 },
  );
});
