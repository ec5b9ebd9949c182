import { describe, expect, it } from 'vitest';
import { InputError } from '../../../core/errors.ts';
import { buildNetwork, toProblem } from '../../../core/inference/network.ts';
import { simulateCase, simulatePatient } from '../../../core/inference/simulate-patient.ts';
import { solve } from '../../../core/inference/solve.ts';
import { createRandom } from '../../../core/random.ts';

const networkOf = (priors: Record<string, number>, leaks: Record<string, number>, links: [string, string, number][]) =>
  buildNetwork({
    conditions: Object.entries(priors).map(([id, prior]) => ({ id, prior })),
    findings: Object.entries(leaks).map(([id, leak]) => ({ id, leak })),
    links: links.map(([condition, finding, strength]) => ({ condition, finding, strength })),
  });

const network = networkOf(
  { flu: 0.01, sure: 1, never: 0 },
  { fever: 0.005, cough: 0.1, only: 0, always: 1, forced: 0, orphan: 0, sign: 0 },
  [
    ['flu', 'fever', 0.8],
    ['flu', 'cough', 0.5],
    ['flu', 'only', 0.5],
    ['flu', 'sign', 1],
    ['sure', 'forced', 1],
    ['never', 'orphan', 1],
  ],
);
const posteriors = (present: string[], absent: string[] = []) => [
  ...solve(toProblem(network, present, absent)).probabilities,
];

describe('evidence on a network', () => {
  it("follows Bayes' rule for present and absent findings", () => {
    const given = 0.01 * (1 - 0.995 * 0.2) * 0.5;
    expect(posteriors(['fever'], ['cough'])[0]).toBeCloseTo(given / (given + 0.99 * 0.005), 14);
  });

  it('counts a repeated finding once', () => {
    expect(posteriors(['fever', 'fever'], ['cough', 'cough'])).toEqual(posteriors(['fever'], ['cough']));
  });

  it('takes priors, leaks and strengths of exactly 0 and 1', () => {
    expect(posteriors(['only', 'always', 'forced'], ['orphan'])).toEqual([1, 1, 0]);
    expect(posteriors(['fever'], ['sign'])).toEqual([0, 1, 0]);
  });

  it.each([
    [['rash'], [], 'Unknown finding "rash"'],
    [[], ['constructor'], 'Unknown finding "constructor"'],
    [['fever'], ['fever'], '"fever" is both present and absent'],
    [[], ['always'], '"always" cannot be absent'],
    [[], ['forced'], '"forced" cannot be absent'],
    [['orphan'], [], '"orphan" cannot be present'],
    [['only'], ['sign'], '"only" cannot be present'],
  ])('refuses present %j with absent %j', (present, absent, message) => {
    expect(() => posteriors(present, absent)).toThrow(InputError);
    expect(() => posteriors(present, absent)).toThrow(message);
  });

  it.each(['exact', 'sampler'] as const)('does not underflow on 900 absent findings (%s)', (engine) => {
    const absent = Array.from({ length: 900 }, (_, index) => `f${index}`);
    const ids = [...absent, 'seen'];
    const large = networkOf(
      { a: 0.5, b: 0.75 },
      Object.fromEntries(ids.map((id) => [id, 0])),
      ids.flatMap((id): [string, string, number][] => [
        ['a', id, 0.9],
        ['b', id, 0.9],
      ]),
    );
    const { probabilities } = solve(toProblem(large, ['seen'], absent), { engine });
    expect([...probabilities]).toEqual([expect.closeTo(0.25, 9), expect.closeTo(0.75, 9)]);
  });
});

describe('simulated patients', () => {
  it('have each finding as often as the network says', () => {
    const random = createRandom(1);
    const patients = Array.from({ length: 5000 }, () => simulatePatient(network, random, [0]));
    expect(patients.filter(({ present }) => present.includes('cough')).length / 5000).toBeCloseTo(0.55, 1);
    expect(patients.every(({ conditions, absent }) => conditions.join() === '0,1' && absent.includes('orphan'))).toBe(
      true,
    );
  });

  it('have the number of findings asked for, or all that they can', () => {
    const { present, absent } = simulateCase(network, createRandom(2), 3, 1);
    expect([present.length, absent.length]).toEqual([3, 1]);
    expect(simulateCase(network, createRandom(2), 99, 0).present.length).toBeLessThanOrEqual(7);
  });
});
