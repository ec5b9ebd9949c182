import { createRandom, type Random, randomIndex, weightedIndex } from '../../random.ts';
import type { Poll } from '../cancellation.ts';
import { Chain } from './chain.ts';
import type { Space } from './space.ts';

const CHAIN_COUNT = 16;

const STEPS_PER_REGROUP = 24;

/** One fixed seed: the same evidence then always gets the same answer. */
const SEED = 1989;

/**
 * The chains start far apart, so that they find the rival explanations and any slow mixing shows in the margins: some
 * from `start`, some empty, which leads to few conditions that explain much, and some with many that each explain little.
 */
export function startChains(space: Space, poll: Poll, start?: Float64Array): Chain[] {
  const random = createRandom(SEED);
  return Array.from({ length: CHAIN_COUNT }, (_, index) => {
    poll();
    if (start && index < CHAIN_COUNT / 2) {
      const guessed = space.conditions.flatMap((condition, member) => (random() < start[condition] ? [member] : []));
      return new Chain(space, random, guessed);
    }
    return new Chain(space, random, index % 2 === 0 ? [] : scatteredMembers(space, random));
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
  const random = createRandom(SEED + 1);
  const met = chains.map(({ active }) => [...active]);
  const anyMet = (): number[] => met[randomIndex(random, met.length)];
  for (let done = 0, step = 1; done < work; step++) {
    for (let index = 0; index < chains.length; index++) {
      const chain = chains[index];
      poll();
      chain.work = 0;
      if (step % STEPS_PER_REGROUP === 0) chain.regroupBetween(anyMet(), anyMet());
      chain.leave();
      observe?.(chain, index);
      chain.enter();
      done += chain.work;
    }
  }
}
