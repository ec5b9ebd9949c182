import { expect, it } from 'vitest';
import { explainingChances, rankConditions } from '../../../core/consultation/differential.ts';
import { solve } from '../../../core/inference/solve.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';

const model = smallModel({
  findings: { ankle: { leak: 0.01 }, sneezing: { leak: 0.01 } },
  conditions: { cold: { prior: 0.1, links: { sneezing: 0.7 } }, sprain: { prior: 0.02, links: { ankle: 0.9 } } },
});
const problem = patientProblem(model, evidenceOf('+ankle'));
const chances = explainingChances(problem, solve(problem));

it('lists only conditions that can explain the complaint', () => {
  expect(rankConditions(chances)).toEqual([1]);
});

it('gives the chance that a condition is present and is a cause', () => {
  expect(chances[1]).toBeCloseTo((0.02 * 0.9) / (1 - 0.99 * (1 - 0.02 * 0.9)), 12);
});

it('discounts further conditions but not the first, as brute force does', () => {
  const conditions = {
    a: { prior: 0.3, links: { x: 0.6, y: 0.2 } },
    b: { prior: 0.2, links: { y: 0.7 } },
    unlinked: { prior: 0.4, links: {} },
  };
  const leaks = { x: 0.05, y: 0.1 };
  const discounted = smallModel({
    population: { people: { 0: 1 }, consultations: { female: { 0: 1 }, male: { 0: 1 } }, furtherCondition: 0.1 },
    findings: { x: { leak: leaks.x }, y: { leak: leaks.y } },
    conditions,
  });
  const entries = Object.values(conditions);
  const likelihood = (causes) =>
    Object.entries(leaks).reduce(
      (all, [id, leak]) => all * (1 - causes.reduce((none, { links }) => none * (1 - (links[id] ?? 0)), 1 - leak)),
      1,
    );
  let [total, explains] = [0, 0];
  for (let bits = 1; bits < 8; bits++) {
    const present = entries.filter((_, index) => bits & (1 << index));
    const weight = present.reduce((product, { prior }) => (product * 0.1 * prior) / (1 - prior), 1);
    total += weight * likelihood(present);
    if (bits & 1) explains += weight * (likelihood(present) - 0.4 * 0.8 * likelihood(present.slice(1)));
  }
  const both = patientProblem(discounted, evidenceOf('+x +y'));
  expect(explainingChances(both, solve(both))[0]).toBeCloseTo(explains / total, 12);
});
