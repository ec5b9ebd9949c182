import { type Random, weightedIndex } from '../../random.ts';
import { type Chances, chancesGiven, type Space } from './space.ts';

export const MAX_BLOCK = 8;

const weights = new Float64Array(2 ** MAX_BLOCK);

/**
 * Draws the members of `block` afresh, all together, from their posterior given the other active members. That crosses
 * between explanations which differ in several conditions, such as one that explains everything and two that share it.
 */
export function regroup(
  space: Space,
  random: Random,
  active: readonly number[],
  block: readonly number[],
  chances: Chances,
): readonly number[] {
  const others = active.filter((member) => !block.includes(member));
  chancesGiven(space, others, chances);
  weigh(space, block, chances, 0, 0, 1);
  const used = weights.subarray(0, 2 ** block.length);
  // Whether they overflow depends on the others alone, so passing then leaves the posterior as it is.
  if (!used.every((weight) => weight < 1e300)) return active;
  const subset = weightedIndex(random, used);
  return [...others, ...block.filter((_, place) => (subset >> place) & 1)];
}

/** Fills in the odds of `subset`, and of each subset that adds members from `next` on, against the empty one. */
function weigh(
  space: Space,
  block: readonly number[],
  chances: Chances,
  subset: number,
  next: number,
  weight: number,
): void {
  const { miss, hit } = chances;
  const count = space.findings.length;
  weights[subset] = weight;
  for (let place = next; place < block.length; place++) {
    // Each depth of the search has its own stretch of `chances`.
    const [from, to] = [next * count, (place + 1) * count];
    const isLast = place === block.length - 1;
    for (let finding = 0; finding < count && !isLast; finding++) {
      miss[to + finding] = miss[from + finding];
      hit[to + finding] = hit[from + finding];
    }
    let odds = space.odds[block[place]];
    for (const { finding, strength } of space.linksOf[block[place]]) {
      hit[to + finding] = hit[from + finding] + miss[from + finding] * strength;
      miss[to + finding] = miss[from + finding] * (1 - strength);
      odds *= hit[to + finding] / hit[from + finding];
    }
    weigh(space, block, chances, subset | (1 << place), place + 1, weight * odds);
  }
}
