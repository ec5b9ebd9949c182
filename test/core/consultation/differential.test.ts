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
