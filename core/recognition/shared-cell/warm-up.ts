import type { Problem } from '../../inference/problem.ts';
import { createRandom } from '../../random.ts';
import { syntheticNetwork } from './synthetic-network.ts';
import { syntheticProblems } from './synthetic-problems.ts';

/** Made-up problems to answer before the first real one, which uncompiled code would take ten times as long over. */
export function warmUpProblems(): Problem[] {
  const random = createRandom(0);
  const network = syntheticNetwork(random);
  return Array.from({ length: 12 }, (_, index) => syntheticProblems(network, random, 2 * index + 1)).flat();
}
