import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Draws a number from [0, 1). */
export type Random = () => number;

/** The same 32-bit seed gives the same numbers on every machine. */
export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds start with nearly the same numbers; a jump parts them.
  generator.jump();
  return () => uniformFloat64(generator);
}

/** A whole number from 0 to `count` − 1. */
export function randomIndex(random: Random, count: number): number {
  return Math.floor(random() * count);
}

/** An index drawn in proportion to its weight. At least one weight must be positive. */
export function weightedIndex(random: Random, weights: ArrayLike<number>): number {
  let total = 0;
  for (let index = 0; index < weights.length; index++) total += weights[index];
  let rest = random() * total;
  let last = 0;
  for (let index = 0; index < weights.length && rest >= 0; index++) {
    if (weights[index] > 0) last = index;
    rest -= weights[index];
  }
  return last;
}

/** A copy in random order. */
export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let index = result.length - 1; index > 0; index--) {
    const other = randomIndex(random, index + 1);
    [result[index], result[other]] = [result[other], result[index]];
  }
  return result;
}
