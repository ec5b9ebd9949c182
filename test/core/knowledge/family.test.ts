import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { solve } from '../../../core/inference/solve.ts';
import { knownStates } from '../../../core/knowledge/evidence.ts';
import { causesOf } from '../../../core/knowledge/family.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { evidenceOf, smallModel } from '../../support/small-model.ts';

const findings = {
  pain: { leak: 0.02 },
  lower: { parent: 'pain', share: 0.4 },
  right: { parent: 'lower', share: 0.3 },
  sharp: { parent: 'pain', share: 0.2 },
};
const IDS = Object.keys(findings);

const strengthOf = (links, id) => {
  const model = smallModel({ findings, conditions: { a: { prior: 0.1, links } } });
  return causesOf(model, model.findings.get(id)).strengths[0];
};

describe('links in the finding tree', () => {
  it('gives a detail its usual share of the parent, unless it is written', () => {
    expect(strengthOf({ pain: 0.8 }, 'right')).toBeCloseTo(0.8 * 0.4 * 0.3);
    expect(strengthOf({ pain: 0.8, lower: 0.7 }, 'right')).toBeCloseTo(0.7 * 0.3);
    expect(strengthOf({ pain: 0.8, sharp: 0.01 }, 'sharp')).toBeCloseTo(0.01);
  });

  it('lets a link to a detail explain all its parents', () => {
    expect(strengthOf({ right: 0.6 }, 'lower')).toBeGreaterThan(0.6);
    expect(strengthOf({ right: 0.6 }, 'pain')).toBeGreaterThan(strengthOf({ right: 0.6 }, 'lower'));
  });

  it("leaves less for a group's other answers when a condition names its own", () => {
    const model = smallModel({
      findings: {
        pain: { leak: 0.02, groups: { where: 'Where?' } },
        upper: { parent: 'pain', share: 0.5, group: 'where' },
        lower: { parent: 'pain', share: 0.5, group: 'where' },
      },
      conditions: { a: { prior: 0.1, links: { pain: 0.8, lower: 0.56 } } },
    });
    expect(causesOf(model, model.findings.get('upper')).strengths[0]).toBeCloseTo(0.8 * 0.5 * (0.3 / 0.5));
  });
});

describe('evidence in the finding tree', () => {
  const model = smallModel({
    findings,
    conditions: { a: { prior: 0.1, links: { pain: 0.8, lower: 0.6, sharp: 0.4 } } },
  });
  const problem = (marked) => patientProblem(model, evidenceOf(marked));

  it('implies parents and details, and lets the later of two contradicting answers stand', () => {
    const states = (marked) => Object.fromEntries(knownStates(model, evidenceOf(marked).answers));
    expect(states('+right')).toEqual({ right: 'present', lower: 'present', pain: 'present' });
    expect(states('+right -lower')).toEqual({ lower: 'absent', right: 'absent' });
    expect(states('-pain +sharp')).toEqual({ sharp: 'present', pain: 'present' });
  });

  it('does not count an implied state', () => {
    expect(solve(problem('+pain +lower'))).toEqual(solve(problem('+lower')));
    expect(solve(problem('-pain -lower'))).toEqual(solve(problem('-pain')));
  });

  it('gives (p − c)/(1 − c) for a present parent and an absent child', () => {
    const [{ strengths, leak }] = problem('+pain -lower').present;
    expect(strengths[0]).toBeCloseTo((0.8 - 0.6) / (1 - 0.6), 12);
    expect(leak).toBeCloseTo((0.02 - 0.008) / (1 - 0.008), 12);
  });

  it('counts the parent of two present siblings once', () => {
    expect(problem('+lower +sharp').present.map(({ strengths }) => strengths[0])).toEqual([
      expect.closeTo((0.6 * 0.4) / 0.8, 12),
    ]);
  });

  it('names an unknown finding', () => {
    expect(() => problem('+nonsense')).toThrow(/"nonsense"/);
  });

  it('agrees with brute force over everything that each cause can give', async () => {
    const chance = fc.double({ min: 0.05, max: 0.9, noNaN: true });
    const condition = fc.record({ prior: chance, pain: chance, lower: chance, right: chance, sharp: chance });
    const marks = fc.array(fc.constantFrom('+', '-', ''), { minLength: 4, maxLength: 4 });
    await fc.assert(
      fc.property(fc.array(condition, { minLength: 1, maxLength: 3 }), marks, (drawn, signs) => {
        const conditions = drawn.map(({ prior, pain, lower, right, sharp }) => ({
          prior,
          links: { pain, lower: pain * lower, right: pain * lower * right, sharp: pain * sharp },
        }));
        const random = smallModel({ findings, conditions: { ...conditions } });
        const evidence = evidenceOf(IDS.map((id, index) => signs[index] && signs[index] + id).join(' '));
        const { probabilities } = solve(patientProblem(random, evidence));
        bruteForce(drawn, knownStates(random, evidence.answers)).forEach((expected, index) => {
          expect(probabilities[index]).toBeCloseTo(expected, 9);
        });
      }),
    );
  });
});

/** The evidence holds when no cause gives an absent finding, and one cause gives all the present ones. */
function bruteForce(conditions, states) {
  const outcomes = (given) =>
    Array.from({ length: 2 ** IDS.length }, (_, bits) => {
      const gives = (id) => Boolean(bits & (1 << IDS.indexOf(id)));
      const chance = IDS.reduce((product, id) => {
        const own = findings[id].parent && !gives(findings[id].parent) ? 0 : given[id];
        return product * (gives(id) ? own : 1 - own);
      }, 1);
      const stated = (state) => IDS.filter((id) => states.get(id) === state);
      return { chance: stated('absent').some(gives) ? 0 : chance, givesAll: stated('present').every(gives) };
    });
  const leak = { pain: 0.02, lower: 0.4, right: 0.3, sharp: 0.2 };
  const likelihood = ([first, ...rest], isExplained) =>
    first
      ? outcomes(first).reduce(
          (sum, { chance, givesAll }) => sum + (chance && chance * likelihood(rest, isExplained || givesAll)),
          0,
        )
      : Number(isExplained);

  const joint = Array.from({ length: 2 ** conditions.length }, (_, bits) => {
    const prior = conditions.reduce(
      (product, { prior }, index) => product * (bits & (1 << index) ? prior : 1 - prior),
      1,
    );
    return prior * likelihood([leak, ...conditions.filter((_, index) => bits & (1 << index))], false);
  });
  const sum = (weights) => weights.reduce((total, weight) => total + weight, 0);
  return conditions.map((_, index) => sum(joint.filter((_, bits) => bits & (1 << index))) / sum(joint));
}
