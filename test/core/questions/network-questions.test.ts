import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { exactGains, smallCase } from '../../../bench/questions/brute-force.ts';
import { buildNetwork, toProblem } from '../../../core/inference/network.ts';
import { solve } from '../../../core/inference/solve.ts';
import { interview } from '../../../core/questions/interview.ts';
import { bestQuestions } from '../../../core/questions/network-questions.ts';

function questionsFor({ network, present, absent }, count) {
  const problem = toProblem(network, present, absent);
  return bestQuestions(network, problem, solve(problem), new Set([...present, ...absent]), count);
}

const cases = fc.tuple(fc.nat(), fc.integer({ min: 2, max: 12 })).map(([seed, size]) => smallCase(seed, size));

it('puts first a question with 98% of the best gain, and prices all within 0.001 bits', async () => {
  await fc.assert(
    fc.property(cases, (each) => {
      const exact = exactGains(each);
      const questions = questionsFor(each, 99);
      expect(questions.map(({ finding }) => finding).sort()).toEqual([...exact.keys()].sort());
      expect(exact.get(questions[0].finding)).toBeGreaterThanOrEqual(0.98 * Math.max(...exact.values()));
      for (const { finding, gain } of questions) expect(Math.abs(gain - exact.get(finding))).toBeLessThan(0.001);
    }),
    { numRuns: 40 },
  );
});

it('stays close where the sets are too many to list', async () => {
  const isDrawn = ({ network, present }) =>
    new Set(toProblem(network, present, []).present.flatMap(({ conditions }) => [...conditions])).size > 12;
  await fc.assert(
    fc.property(
      fc
        .nat()
        .map((seed) => smallCase(seed, 13))
        .filter(isDrawn),
      (each) => {
        const exact = exactGains(each);
        for (const { finding, gain } of questionsFor(each, 3))
          expect(Math.abs(gain - exact.get(finding))).toBeLessThan(0.025);
      },
    ),
    { numRuns: 8 },
  );
});

it('gives the same leaders however many are asked for, and in whatever order the evidence came', async () => {
  await fc.assert(
    fc.property(cases, (each) => {
      const leaders = questionsFor(each, 99).slice(0, 3);
      expect(questionsFor(each, 3)).toEqual(leaders);
      const reversed = questionsFor({ ...each, present: each.present.toReversed() }, 3);
      expect(reversed.map(({ finding }) => finding)).toEqual(leaders.map(({ finding }) => finding));
    }),
    { numRuns: 25 },
  );
});

const extreme = buildNetwork({
  conditions: Object.entries({ sure: 1, never: 0, a: 0.5, b: 0.5 }).map(([id, prior]) => ({ id, prior })),
  findings: ['either', 'onlyA', 'always', 'none'].map((id) => ({ id, leak: 0 })),
  links: ['a either', 'b either', 'never either', 'a onlyA', 'sure always'].map((link) => {
    const [condition, finding] = link.split(' ');
    return { condition, finding, strength: 1 };
  }),
});

it('takes priors, leaks and strengths of 0 and 1', () => {
  const [first, ...rest] = questionsFor({ network: extreme, present: ['either'], absent: [] }, 9);
  expect(first).toEqual({ finding: 'onlyA', gain: expect.closeTo(0.9183, 3) });
  expect(rest.map(({ gain }) => gain)).toEqual([expect.closeTo(0, 9), expect.closeTo(0, 9)]);
});

it('interviews a patient until no question is left', () => {
  const { asked, ranks } = interview(extreme, { condition: 3, first: 'either', present: new Set(['always']) }, 9);
  expect(asked).toEqual(['onlyA', 'always', 'none']);
  expect(ranks).toEqual([3, 2, 2, 2]);
});
