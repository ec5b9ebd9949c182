import { Decimal } from 'decimal.js';
import * as fc from 'fast-check';
import type { Causes, Problem } from '../../../core/inference/problem.ts';
import { createRandom } from '../../../core/random.ts';

export const Precise = Decimal.clone({ precision: 120 });

export const logit = (p: number) => Math.log(p / (1 - p));

export const causes = (id: string, leak: number, links: [number, number][]): Causes => ({
  id,
  leak,
  conditions: Int32Array.from(links, ([condition]) => condition),
  strengths: Float64Array.from(links, ([, strength]) => strength),
});

export const largestError = (a: ArrayLike<number>, b: ArrayLike<number>) =>
  Math.max(0, ...Array.from(a, (value, index) => (value === b[index] ? 0 : Math.abs(value - b[index]))));

function addLogs(terms: number[]) {
  const top = Math.max(...terms);
  return top === -Infinity ? top : top + Math.log(terms.reduce((sum, term) => sum + Math.exp(term - top), 0));
}

/** Posterior log-odds from the sum over every set of conditions; nothing if the evidence is impossible. */
export function bruteForceLogOdds({ logOdds, present }: Problem) {
  const joint = Array.from({ length: 2 ** logOdds.length }, (_, set) => {
    let log = logOdds.reduce(
      (sum, x, c) =>
        sum - (x === ((set >> c) & 1 ? -Infinity : Infinity) ? Infinity : addLogs([0, (set >> c) & 1 ? -x : x])),
      0,
    );
    for (const { leak, conditions, strengths } of present) {
      const logMiss = conditions.reduce(
        (sum, c, link) => sum + ((set >> c) & 1 ? Math.log1p(-strengths[link]) : 0),
        Math.log1p(-leak),
      );
      log += Math.log(-Math.expm1(logMiss));
    }
    return log;
  });
  if (addLogs(joint) === -Infinity) return undefined;
  const side = (c: number, bit: number) => addLogs(joint.filter((_, set) => ((set >> c) & 1) === bit));
  return logOdds.map((_, c) => side(c, 1) - side(c, 0));
}

export const bruteForce = (problem: Problem) => bruteForceLogOdds(problem)?.map((x) => 1 / (1 + Math.exp(-x)));

/** Quickscore with 120 digits, which its cancellation cannot use up. */
export function preciseQuickscore({ logOdds, present }: Problem) {
  const priors = Array.from(logOdds, (x) => new Precise(1 / (1 + Math.exp(-x))));
  const joint = priors.map(() => new Precise(0));
  let evidence = new Precise(0);
  function visit(first: number, weight: Decimal, on: Decimal[]) {
    const factors = on.map((value, c) => value.plus(1).minus(priors[c]));
    const term = factors.reduce((product, factor) => product.times(factor), weight);
    evidence = evidence.plus(term);
    factors.forEach((factor, c) => (joint[c] = joint[c].plus(term.times(on[c]).div(factor))));
    for (let finding = first; finding < present.length; finding++) {
      const { leak, conditions, strengths } = present[finding];
      const next = [...on];
      conditions.forEach((c, link) => (next[c] = next[c].times(new Precise(1).minus(strengths[link]))));
      visit(finding + 1, weight.times(new Precise(leak).minus(1)), next);
    }
  }
  visit(0, new Precise(1), priors);
  return joint.map((value) => value.div(evidence).toNumber());
}

/** Rare conditions and small leaks, as in a medical network. Each link exists with chance `density`. */
export function randomProblem(seed: number, conditions: number, findings: number, density: number): Problem {
  const random = createRandom(seed);
  const logOdds = Float64Array.from({ length: conditions }, () => logit(0.1 * 0.001 ** random()));
  const links = () =>
    [...logOdds.keys()].filter(() => random() < density).map((c): [number, number] => [c, 0.05 + 0.9 * random()]);
  return {
    logOdds,
    present: Array.from({ length: findings }, (_, f) => causes(`f${f}`, 0.01 * 0.01 ** random(), links())),
  };
}

const ordinary = fc.integer({ min: 1, max: 999 }).map((n) => n / 1000);
const chance = fc.oneof({ arbitrary: ordinary, weight: 5 }, fc.constantFrom(0, 1, 1e-9, 1e-90, 1 - 1e-9));
const odds = fc.oneof({ arbitrary: chance.map(logit), weight: 9 }, fc.constantFrom(-2000, -700, 60));

/** Small problems, with zeros, ones and extreme values among their numbers. Some are impossible. */
export const smallProblems: fc.Arbitrary<Problem> = fc
  .array(odds, { minLength: 1, maxLength: 7, size: 'max' })
  .chain((logOdds) => {
    const links = fc.uniqueArray(fc.tuple(fc.nat(logOdds.length - 1), chance), {
      selector: ([c]) => c,
      maxLength: logOdds.length,
    });
    return fc.array(fc.tuple(chance, links), { maxLength: 16, size: 'max' }).map((findings) => ({
      logOdds: Float64Array.from(logOdds),
      present: findings.map(([leak, linked], f) => causes(`f${f}`, leak, linked)),
    }));
  });

/** One condition for each pair of findings, so that all of them must be open at once. */
export function allPairs(findings: number, prior = 0.01, strength = 0.5, leak = 0.01): Problem {
  const links = Array.from({ length: findings }, (): [number, number][] => []);
  let count = 0;
  for (let a = 0; a < findings; a++) {
    for (let b = 0; b < a; b++, count++) for (const finding of [a, b]) links[finding].push([count, strength]);
  }
  return {
    logOdds: new Float64Array(count).fill(logit(prior)),
    present: links.map((linked, f) => causes(`f${f}`, leak, linked)),
  };
}

/** The posterior in `allPairs`: by symmetry, Quickscore's terms depend only on the size of the subset. */
export function allPairsPosterior(findings: number, prior = 0.01, strength = 0.5, leak = 0.01) {
  const miss = new Precise(1).minus(strength);
  const factor = (links: number) => miss.pow(links).times(prior).plus(1).minus(prior);
  let [evidence, joint, ways] = [new Precise(0), new Precise(0), new Precise(1)];
  for (let size = 0; size <= findings; ways = ways.times(findings - size).div(++size)) {
    const pairs = [((findings - size) * (findings - size - 1)) / 2, size * (findings - size), (size * (size - 1)) / 2];
    const term = pairs.reduce(
      (product, count, links) => product.times(factor(links).pow(count)),
      ways.times(new Precise(leak).minus(1).pow(size)),
    );
    evidence = evidence.plus(term);
    pairs.forEach(
      (count, links) => (joint = joint.plus(term.times(count).times(miss.pow(links)).times(prior).div(factor(links)))),
    );
  }
  return joint.div(evidence).toNumber() / ((findings * (findings - 1)) / 2);
}
