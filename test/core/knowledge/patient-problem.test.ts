import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { patientPriors } from '../../../core/knowledge/prior.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';

const population = {
  people: { 0: 1 },
  consultations: { female: { 0: 2 }, male: { 0: 2 } },
  duration: { hours: 20, days: 20, weeks: 20, months: 20, years: 20 },
  sudden: 0.2,
  episodic: 0.3,
};

describe('priors', () => {
  const prior = (condition, age = null, sex = null) =>
    patientPriors(smallModel({ population, conditions: { condition } }), { age, sex })[0];

  it('come from prevalence, else incidence, else rarity, per consultation', () => {
    expect(prior({ prevalence: 8000, incidence: 1, rarity: 'rare' })).toBeCloseTo(0.01 / 2, 12);
    expect(prior({ incidence: 500, rarity: 'rare' })).toBeCloseTo(0.005 / 2, 12);
    expect(prior({ rarity: 'common' })).toBeGreaterThan(100 * prior({ rarity: 'rare' }));
  });

  it('follow sex', () => {
    expect(
      prior({ incidence: 1000, female: 0.9 }, 30, 'female') / prior({ incidence: 1000, female: 0.9 }, 30, 'male'),
    ).toBeCloseTo(9);
    expect(prior({ incidence: 1000, female: 1 }, 30, 'female')).toBeCloseTo(0.005, 12);
    expect(prior({ incidence: 1000, female: 1 }, 30, 'male')).toBe(0);
    expect(prior({ incidence: 1000, female: 1 })).toBeCloseTo(0.0025, 12);
  });

  it('follow the age curve and keep their average', () => {
    const rising = { incidence: 1000, age: { 0: 0, 100: 7 } };
    expect(prior(rising, 75)).toBeCloseTo(0.0075, 6);
    expect(prior(rising)).toBeCloseTo(0.005, 12);
  });

  it('are never negative, at the ends of a curve included', async () => {
    const rate = fc.integer({ min: 1, max: 2000 }).map((hundredths) => hundredths / 100);
    await fc.assert(
      fc.property(rate, fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 30 }), (peak, from, span) => {
        expect(prior({ incidence: 10, age: { [from]: peak, [from + span]: 0 } }, from + span)).toBe(0);
      }),
    );
  });

  it('take an age of 0 as the whole first year', () => {
    const neonatal = { incidence: 1, age: { 0: 1, 0.1: 0 } };
    expect(prior(neonatal, 0)).toBeGreaterThan(0);
    expect(prior(neonatal, 0)).toBeLessThan(prior(neonatal, 0.01) / 10);
  });
});

describe('risk factors', () => {
  const odds = (model, marked) => Math.exp(patientProblem(model, evidenceOf(marked)).logOdds[0]);

  it('multiply the odds by their ratio, and asking does not move the expected odds', async () => {
    const frequency = fc.double({ min: 0.001, max: 0.9, noNaN: true });
    await fc.assert(
      fc.property(frequency, fc.double({ min: 0.05, max: 1000, noNaN: true }), (frequency, ratio) => {
        const model = smallModel({
          riskFactors: { smoker: { frequency } },
          conditions: { a: { prior: 0.01, risks: { smoker: ratio } } },
        });
        expect(odds(model, '+smoker') / odds(model, '-smoker') / ratio).toBeCloseTo(1, 9);
        expect(frequency * odds(model, '+smoker') + (1 - frequency) * odds(model, '-smoker')).toBeCloseTo(
          odds(model, ''),
          12,
        );
      }),
    );
  });

  it('take the more specific ratio, once', () => {
    const model = smallModel({
      riskFactors: {
        travel: { frequency: 0.1 },
        tropics: { parent: 'travel', frequency: 0.01 },
        europe: { parent: 'travel', frequency: 0.06 },
      },
      conditions: { malaria: { prior: 0.0001, risks: { travel: 2, tropics: 500 } } },
    });
    const ratio = (marked) => odds(model, marked) / odds(model, '-travel');
    expect(ratio('+tropics')).toBeCloseTo(500);
    expect(ratio('+europe')).toBeCloseTo(2);
    expect(ratio('+travel')).toBeCloseTo(0.1 * 500 + 0.9 * 2);
  });
});

describe('time course', () => {
  const model = smallModel({
    population,
    findings: { cough: { leak: 0.001 }, fever: { leak: 0.001 }, backache: { leak: 0.001 } },
    conditions: {
      acute: { prior: 0.01, duration: { days: 100 }, sudden: 0.8, links: { cough: 0.9, fever: 0.9 } },
      chronic: { prior: 0.01, duration: { years: 100 }, sudden: 0.01, links: { cough: 0.9 } },
      back: { prior: 0.01, duration: { years: 100 }, links: { backache: 0.9 } },
    },
  });
  const factors = (courses, marked = '+cough +fever +backache') => {
    const { logOdds, priorLogOdds } = patientProblem(model, evidenceOf(marked, { courses }));
    return [...logOdds].map((value, index) => Math.exp(value - priorLogOdds[index]));
  };

  it('bears only on the conditions linked to its complaint', () => {
    const [acute, chronic, back] = factors([{ finding: 'cough', days: 3 }]);
    expect(acute).toBeCloseTo(0.04 + 0.96 * 5, 2);
    expect(chronic).toBeCloseTo(0.04, 2);
    expect(back).toBe(1);
  });

  it('counts once when two complaints share it', () => {
    const both = factors([
      { finding: 'cough', days: 3 },
      { finding: 'fever', days: 3 },
    ]);
    expect(both[0]).toBeCloseTo(factors([{ finding: 'cough', days: 3 }])[0], 9);
  });

  it('weighs the onset', () => {
    const [acute, chronic] = factors([{ finding: 'cough', sudden: true }]);
    expect(acute).toBeGreaterThan(3);
    expect(chronic).toBeLessThan(0.3);
  });

  it('is ignored once its complaint is absent', () => {
    expect(factors([{ finding: 'cough', days: 3 }], '+fever')).toEqual([1, 1, 1]);
  });
});
