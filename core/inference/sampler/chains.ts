import { createRandom, type Random, weightedIndex } from '../../random.ts';
import type { Poll } from '../cancellation.ts';
import { Chain } from './chain.ts';
import type { Space } from './space.ts';

export const CHAIN_COUNT = 16;

/** One fixed seed: the same evidence then always gets the same answer. */
const SEED = 1989;

/** Half of the chains start from `start`, where there is one. The rest start far apart, to show up slow mixing. */
export function startChains(space: Space, start?: Float64Array): Chain[] {
  const random = createRandom(SEED);
  return Array.from({ length: CHAIN_COUNT }, (_, index) => {
    const members =
      start && index % 2 === 0
        ? space.conditions.flatMap((condition, member) => (random() < start[condition] ? [member] : []))
        : scatteredMembers(space, random);
    return new Chain(space, random, members);
  });
}

/** Gives each finding that has no cause yet one of its own, drawn by odds and strength. */
function scatteredMembers({ findings, linksOf, odds }: Space, random: Random): number[] {
  const members = new Set<number>();
  const isCaused = new Uint8Array(findings.length);
  findings.forEach(({ members: linked, strengths }, finding) => {
    if (isCaused[finding] || linked.length === 0) return;
    const member =
      linked[
        weightedIndex(
          random,
          strengths.map((strength, link) => strength * Math.min(1, odds[linked[link]])),
        )
      ];
    members.add(member);
    for (const link of linksOf[member]) isCaused[link.finding] = 1;
  });
  return [...members];
}

/**
 * Steps the chains in turn until they have done this much work together. All take the same number of steps, since
 * stopping each by its own work would favour the costly states. `observe` sees every base.
 */
export function runChains(
  chains: readonly Chain[],
  work: number,
  poll: Poll,
  observe?: (chain: Chain, index: number) => void,
): void {
  for (let done = 0; done < work;) {
    for (let index = 0; index < chains.length; index++) {
      const chain = chains[index];
      poll();
      chain.work = 0;
      chain.leave();
      observe?.(chain, index);
      chain.enter();
      done += chain.work;
    }
  }
}
