import { memoize, memoizeLatest } from '../memo.ts';
import { interpolate, pointsOf, valueAt } from './age-curve.ts';
import type { Patient } from './evidence.ts';
import type { Model } from './model.ts';
import type { AgeCurve, Condition, Population } from './schema.ts';
import { SEXES, type Sex } from './vocabulary.ts';

const PER = 100_000;
/** The share of people with a long-term condition who present with it anew in a year. */
const PRESENTING_SHARE = 1 / 8;
const INCIDENCE_BY_RARITY = { common: 300, rare: 1 };
const MAX_PRIOR = 0.6;
/** For knowledge that gives rates but describes no population. */
const PLAIN_POPULATION = { people: { 0: 1 }, consultations: { female: { 0: 2.5 }, male: { 0: 2.5 } } };

/** The edges of the bands over which age curves are averaged; narrow in infancy, where the curves are steep. */
const AGE_EDGES = [0, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2, 3, 4, 6, 8, 10, 12, 14, 16, 18];
for (let age = 20; age <= 100; age += 5) AGE_EDGES.push(age);

type Demography = Pick<Population, 'people' | 'consultations'>;
type AgeMix = readonly { readonly age: number; readonly weight: number }[];

/** Episodes per person and year, over all ages: from prevalence, else incidence, else rarity. */
export function yearlyRate({ prevalence, incidence, rarity }: Condition): number {
  if (prevalence !== undefined) return (prevalence * PRESENTING_SHARE) / PER;
  return (incidence ?? INCIDENCE_BY_RARITY[rarity ?? 'rare']) / PER;
}

/** Each condition's chance per new consultation for this age and sex, before risk factors. Do not change the result. */
export const patientPriors = memoizeLatest(({ age, sex }: Patient) => `${age}/${sex}`, computePriors);

/** Each condition's age curve, averaged over the whole population. */
const meanAgeFactors = memoize(({ knowledge, conditions }: Model) => {
  const everyone = ageMix(knowledge.population ?? PLAIN_POPULATION, Infinity);
  return conditions.map(({ age }) => (age && average(age, everyone)) || 1);
});

/** The condition's yearly rate among people like the patient, over their yearly number of new consultations. */
function computePriors(model: Model, { age, sex }: Patient): Float64Array {
  const demography: Demography = model.knowledge.population ?? PLAIN_POPULATION;
  const means = meanAgeFactors(model);
  const ages = age ? [{ age, weight: 1 }] : ageMix(demography, age === 0 ? 1 : Infinity);
  const sexes: readonly Sex[] = sex ? [sex] : SEXES;
  const consultations = sexes.reduce((sum, each) => sum + average(demography.consultations[each], ages), 0);
  return Float64Array.from(model.conditions, (condition, index) => {
    const bySex = sexes.reduce((sum, each) => sum + sexFactor(condition, each), 0);
    const byAge = condition.age ? average(condition.age, ages) / means[index] : 1;
    if (condition.prior !== undefined) return Math.min(1, (condition.prior * byAge * bySex) / sexes.length);
    return Math.min(MAX_PRIOR, (yearlyRate(condition) * byAge * bySex) / consultations);
  });
}

/** A condition of one sex has its rate written for that sex. */
function sexFactor({ female = 0.5 }: Condition, sex: Sex): number {
  const share = sex === 'female' ? female : 1 - female;
  return share === 1 ? 1 : 2 * share;
}

function ageMix({ people }: Demography, below: number): AgeMix {
  const bands = AGE_EDGES.slice(1)
    .filter((to) => to <= below)
    .map((to, index) => {
      const age = (AGE_EDGES[index] + to) / 2;
      return { age, weight: (to - AGE_EDGES[index]) * valueAt(people, age) };
    });
  const total = bands.reduce((sum, { weight }) => sum + weight, 0);
  return bands.map(({ age, weight }) => ({ age, weight: weight / total }));
}

function average(curve: AgeCurve, ages: AgeMix): number {
  const points = pointsOf(curve);
  let sum = 0;
  for (let band = 0; band < ages.length; band++) sum += ages[band].weight * interpolate(points, ages[band].age);
  return sum;
}
