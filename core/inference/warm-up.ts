import { createRandom, randomIndex } from '../random.ts';
import { buildNetwork, type Network, toProblem } from './network.ts';
import { estimates } from './sampler/sample.ts';
import { solve } from './solve.ts';

const CONDITIONS = 300;
const FINDINGS = 30;
const ROUNDS = 300;

/**
 * Runs the engines on made-up cases for a fraction of a second, so that the JavaScript engine has compiled them before
 * the first real one. Uncompiled, they are ten to a hundred times slower. It changes no result.
 */
export function warmUp(engine: 'auto' | 'textbook' = 'auto'): void {
  const network = madeUpNetwork();
  const ids = network.findings.map(({ id }) => id);
  for (let round = 0; round < ROUNDS; round++) {
    const count = 1 + (round % (engine === 'textbook' ? 8 : 15));
    const problem = toProblem(network, ids.slice(round % 7).slice(0, count), ids.slice(-5));
    solve(problem, { engine });
    if (engine === 'auto' && round === 14) estimates(problem, () => {}).next();
  }
}

/** Its first condition is linked to most findings, so that the planner fixes it in the larger cases. */
function madeUpNetwork(): Network {
  const random = createRandom(0);
  const named = (count: number): string[] => Array.from({ length: count }, (_, index) => String(index));
  const [conditions, findings] = [named(CONDITIONS), named(FINDINGS)];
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
