import { expect, it } from 'vitest';
import { assess } from '../../../core/consultation/assess.ts';
import { explain } from '../../../core/consultation/explain.ts';
import { trajectory } from '../../../core/consultation/trajectory.ts';
import { InputError } from '../../../core/errors.ts';
import { Cancelled, solve } from '../../../core/inference/solve.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';
import { clinic, ids, knowledge } from '../questions/clinic.ts';

const discounted = smallModel({ ...knowledge, population: { ...knowledge.population, furtherCondition: 0.05 } });

function logOdds(model, id, marked, courses = []) {
  const { probabilities } = solve(patientProblem(model, evidenceOf(marked, { courses })));
  const probability = probabilities[model.conditionIndex.get(id)];
  return Math.log(probability / (1 - probability));
}

const ratiosOf = ({ contributions }) => Object.fromEntries(contributions.map(({ id, logRatio }) => [id, logRatio]));

it.each([clinic, discounted])('gives the change in odds when each piece of evidence is left out', (model) => {
  const courses = [{ finding: 'cough', days: 100 }];
  const odds = (marked, kept = courses) => logOdds(model, 'pneumonia', marked, kept);
  const all = '+cough +wet +fever -wheeze +smoker';
  const without = (answer) => expect.closeTo(odds(all) - odds(all.replace(answer, '')), 8);
  const explanation = explain(model, evidenceOf(all, { courses }), 'pneumonia');
  expect(ratiosOf(explanation)).toEqual({
    wet: without('+wet'),
    fever: without('+fever'),
    wheeze: without('-wheeze'),
    smoker: without('+smoker'),
    'cough??course': expect.closeTo(odds(all) - odds(all, []), 8),
    // Its detail implies the cough, so it is weighed without that.
    cough: expect.closeTo(odds('+cough +fever -wheeze +smoker', []) - odds('+fever -wheeze +smoker', []), 8),
  });
  const sizes = explanation.contributions.map(({ logRatio }) => Math.abs(logRatio));
  expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
});

it('agrees with the list, and offers only what bears on the condition', () => {
  const evidence = evidenceOf('+cough -fever');
  const listed = assess(clinic, evidence).differential[2];
  const explanation = explain(clinic, evidence, 'pneumonia', { skipped: ['shadow'] });
  expect(explanation).toMatchObject({ ...listed, rank: 3, prior: expect.closeTo(0.02), confirm: 'X-ray.' });
  expect(ids(explanation.checklist)).toEqual(expect.arrayContaining(['cough?kind', 'smoker', 'crackles']));
  expect(ids(explanation.checklist).filter((id) => ['fever', 'shadow', 'wheeze'].includes(id))).toEqual([]);
  expect(explain(clinic, evidence, 'pneumonia', { dismissed: ['cold'] }).rank).toBe(2);
});

it('says why not a condition that explains nothing', () => {
  const explanation = explain(clinic, evidenceOf('+cough -tender'), 'sprain');
  expect(explanation).toMatchObject({ probability: 0, rank: 4, checklist: [{ id: 'ankle' }] });
  expect(ratiosOf(explanation)).toEqual({ tender: expect.closeTo(Math.log(0.1)), cough: expect.closeTo(0) });
});

it('keeps its figures finite where the knowledge is certain', () => {
  const model = smallModel({
    findings: { sign: { leak: 0 }, rash: { leak: 0.1 } },
    conditions: { only: { prior: 0.1, links: { sign: 1 } }, never: { prior: 0, links: { rash: 0.5 } } },
  });
  expect(ratiosOf(explain(model, evidenceOf('+sign'), 'only'))).toEqual({ sign: 20 });
  expect(ratiosOf(explain(model, evidenceOf('+rash'), 'never'))).toEqual({ rash: 0 });
});

it('refuses an unknown condition', () => {
  expect(() => explain(clinic, evidenceOf('+cough'), 'gone')).toThrow(InputError);
});

it('traces the list answer by answer, from the first complaint', () => {
  const { steps, series } = trajectory(clinic, evidenceOf('+smoker +cough -sneezing +fever'));
  expect(steps).toEqual(['cough', 'sneezing: no', 'fever']);
  ['+smoker +cough', '+smoker +cough -sneezing', '+smoker +cough -sneezing +fever'].forEach((marked, step) => {
    for (const { id, probability } of assess(clinic, evidenceOf(marked)).differential) {
      expect(series.find((each) => each.id === id).probabilities[step]).toBe(probability);
    }
  });
  expect(trajectory(clinic, evidenceOf('-cough'))).toEqual({ steps: [], series: [] });
});

it('draws the early part of a long consultation as one step', () => {
  const signs = Array.from({ length: 200 }, (_, index) => `s${index}`);
  const model = smallModel({
    findings: Object.fromEntries(signs.map((id) => [id, { leak: 0.01 }])),
    conditions: { one: { prior: 0.1, links: { s0: 0.9, s199: 0.5 } } },
  });
  const { steps, series } = trajectory(model, evidenceOf(`+${signs.join(' -')}`));
  expect([steps.length, steps[0], steps.at(-1)]).toEqual([30, 'First 171 answers', 's199: no']);
  expect(series[0].probabilities).toHaveLength(30);
});

it('can be cancelled', () => {
  const [evidence, options] = [evidenceOf('+ankle'), { isCancelled: () => true }];
  expect(() => assess(clinic, evidence, {}, options)).toThrow(Cancelled);
  expect(() => explain(clinic, evidence, 'cold', {}, options)).toThrow(Cancelled);
  expect(() => trajectory(clinic, evidence, options)).toThrow(Cancelled);
});
