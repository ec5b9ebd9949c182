import { createRandom, randomIndex } from '../random.ts';
import { buildNetwork, type Network, toProblem } from './network.ts';
import type { Problem } from './problem.ts';
import { estimates } from './sampler/sample.ts';
import { solve } from './solve.ts';

const FINDINGS = 30;

/** Each has more conditions than the one before, so that the code which meets a new network is compiled too. */
const CONDITION_COUNTS = [100, 150, 200, 250, 300];
const ROUNDS = 320;

/** Most cases are small, since the code that runs once for each case needs the most of them. */
const LARGE_EVERY = 5;

/**
 * Runs the engines on made-up cases for a fraction of a second, so that the JavaScript engine has compiled them before
 * the first real one. Uncompiled, they are ten to a hundred times slower. It changes no result.
 */
export function warmUp(engine: 'auto' | 'textbook' = 'auto'): void {
  for (const conditionCount of CONDITION_COUNTS) {
    const network = madeUpNetwork(conditionCount);
    const ids = network.findings.map(({ id }) => id);
    const problemOf = (first: number, count: number): Problem =>
      toProblem(network, ids.slice(first, first + count), ids.slice(-5));
    for (let round = 0; round < ROUNDS; round++) {
      const most = engine === 'auto' && round % LARGE_EVERY === 0 ? 16 : 6;
      solve(problemOf(round % 7, 1 + (round % most)), { engine });
    }
    if (engine === 'textbook') continue;
    solve(problemOf(0, 19));
    if (conditionCount === CONDITION_COUNTS[0]) estimates(problemOf(0, 15), () => {}).next();
  }
}

/** Its first condition is linked to most findings, so that the planner fixes it in the larger cases. */
function madeUpNetwork(conditionCount: number): Network {
  const random = createRandom(0);
  const named = (count: number): string[] => Array.from({ length: count }, (_, index) => String(index));
  const [conditions, findings] = [named(conditionCount), named(FINDINGS)];
  return buildNetwork({
    conditions: conditions.map((id) => ({ id, prior: random() ** 4 / 50 })),
    findings: findings.map((id) => ({ id, leak: random() / 100 })),
    links: findings.flatMap((finding) => {
      const share = 0.02 * (1 + randomIndex(random, 10));
      const linked = conditions.filter((_, index) => random() < (index === 0 ? 0.95 : share));
      return linked.map((condition) => ({ condition, finding, strength: random() }));
    }),
  });
}
