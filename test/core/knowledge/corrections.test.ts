import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { structureFaults } from '../../../core/knowledge/checks/structure.ts';
import { applyCorrections } from '../../../core/knowledge/corrections/apply.ts';
import { buildModel } from '../../../core/knowledge/model.ts';
import { patientPriors } from '../../../core/knowledge/prior.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';

const { knowledge: base } = smallModel({
  conditions: {
    gout: { prevalence: 2000, links: { pain: 0.8, toe: 0.6 } },
    flu: { prior: 0.01, links: { fever: 0.8 } },
  },
  findings: {
    pain: { name: 'Pain', leak: 0.01 },
    toe: { name: 'Toe pain', parent: 'pain', share: 0.1 },
    fever: { leak: 0.01 },
  },
  riskFactors: { beer: { frequency: 0.2 } },
});
const corrected = (...changes) =>
  applyCorrections(
    base,
    changes.map((change) => ({ change })),
  );
const link = (condition, finding, strength) => ({ type: 'link', condition, finding, strength });

it('lets a new rate decide the prior, whichever kind the pack gave', () => {
  const { knowledge, outcomes } = corrected({ type: 'rate', condition: 'gout', rate: { incidence: 500 } });
  expect(patientPriors(buildModel(knowledge), { age: null, sex: null })[0]).toBeCloseTo(0.005 / 2.5, 12);
  expect(outcomes[0].text).toBe('gout: incidence 500 per 100,000 a year (was prevalence 2,000 per 100,000)');
  expect(knowledge.about.version).toBe('1 with 1 local correction');
});

it('brings a new condition with a new finding into the differential', () => {
  const { knowledge } = corrected(
    { type: 'new-condition', condition: 'orf', name: 'Orf', rate: { prior: 0.001 } },
    link('orf', 'fever', 0.1),
    { type: 'new-finding', finding: 'nodule', name: 'Finger nodule', leak: 0.001 },
    link('orf', 'nodule', 0.9),
  );
  expect(assess(buildModel(knowledge), evidenceOf('+nodule')).differential[0].name).toBe('Orf');
});

it('passes over what does not fit, with the reason, and applies the rest', () => {
  const { knowledge, outcomes } = corrected(
    link('gone', 'fever', 0.5),
    link('gout', 'toe', 0.9),
    { type: 'new-condition', condition: 'other', name: 'FLU', rate: { prior: 0.1 } },
    link('gout', 'fever', 0.07),
  );
  expect(outcomes.map(({ problem }) => problem)).toEqual([
    'The knowledge has no condition "gone"',
    '"Toe pain" is likelier than its parent "Pain"',
    'The knowledge already has "flu"',
    undefined,
  ]);
  expect(outcomes[3].text).toBe('gout → fever: strength 7% (was no link)');
  expect(knowledge.conditions[0].links).toEqual({ pain: 0.8, toe: 0.6, fever: 0.07 });
});

it('leaves the knowledge as it is for a review', () => {
  expect(corrected({ type: 'review', condition: 'gout' }).knowledge).toBe(base);
});

it('keeps the knowledge sound and the pack untouched, and undoes to nothing', async () => {
  const condition = fc.constantFrom('gout', 'flu', 'new', 'constructor');
  const finding = fc.constantFrom('pain', 'toe', 'fever', 'beer', 'new');
  const figure = fc.option(fc.double({ min: 0.01, max: 1, noNaN: true }));
  const change = fc.oneof(
    fc.record({ type: fc.constant('link'), condition, finding, strength: figure }),
    fc.record({ type: fc.constant('risk'), condition, finding, ratio: figure }),
    fc.record({ type: fc.constant('new-finding'), finding, name: finding, leak: fc.constant(0.1) }),
    fc.record({ type: fc.constant('new-condition'), condition, name: condition, rate: fc.constant({ prior: 0.1 }) }),
  );
  const original = structuredClone(base);
  await fc.assert(
    fc.property(fc.array(change), (changes) => {
      expect([...structureFaults(buildModel(corrected(...changes).knowledge))]).toEqual([]);
      expect(
        applyCorrections(
          base,
          changes.map((change) => ({ change, undone: {} })),
        ).knowledge,
      ).toEqual(original);
    }),
  );
});
