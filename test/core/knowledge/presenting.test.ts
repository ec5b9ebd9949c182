import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { addPresentation, presentingComplaints } from '../../../core/knowledge/presenting.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';

const model = smallModel({
  findings: { headache: {}, throbbing: { parent: 'headache' }, coryza: {}, cough: {}, red: { kind: 'examination' } },
  conditions: {
    cold: { links: { headache: 0.3, coryza: 0.9, cough: 0.6, red: 0.9 } },
    migraine: { links: { headache: 0.9, throbbing: 0.7 } },
  },
});

function factors(presenting) {
  const logOdds = new Float64Array(2);
  addPresentation(model, presenting, logOdds);
  return [...logOdds].map(Math.exp);
}

it('favours a condition whose patients come for this complaint', () => {
  const [cold, migraine] = factors(['throbbing']);
  expect(cold / migraine).toBeCloseTo(0.08 + (0.92 * 0.09) / (0.09 + 0.729 + 0.216), 12);
});

it('asks nothing more of a condition once all its complaints are told', () => {
  const [cold, migraine] = factors(['headache', 'coryza', 'cough']);
  expect(cold).toBeCloseTo(migraine, 12);
  expect(factors(['red'])).toEqual([1, 1]);
});

it('does not depend on the order, or on a complaint being named twice', async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom('headache', 'throbbing', 'coryza', 'cough')), (ids) => {
      const expected = factors([...new Set(ids)].sort());
      factors(ids).forEach((factor, index) => expect(factor).toBeCloseTo(expected[index], 12));
    }),
  );
});

it("takes the note's complaints, else the first by hand, and never a later answer", () => {
  const of = (noted, byHand) => presentingComplaints(model, evidenceOf(noted).answers, evidenceOf(byHand).answers);
  expect(of('+cough -headache +red +coryza', '+throbbing')).toEqual(['cough', 'coryza']);
  expect(of('+red', '-cough +headache +coryza')).toEqual(['headache']);
});
