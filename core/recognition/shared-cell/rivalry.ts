import { groupRatios } from './group-ratios.ts';
import { type Factor, LOG_ODDS_LIMIT } from './propagation.ts';
import type { Shortlist } from './shortlist.ts';

/** How the conditions of a shortlist bear on each other. Both tables are indexed [affected × size + other]. */
export interface Rivalry {
  /** The log odds ratio of the pair: negative where either explains the other away. */
  readonly coupling: Float64Array;
  /**
   * What the affected condition's log-odds would gain if the pair were solved on its own. It is 0 unless the two meet
   * in several groups, which is the loop that propagation gets wrong.
   */
  readonly loopShift: Float64Array;
}

/** In each group, so many of the likeliest conditions are switched to see what the others do. */
const PIVOTS = 6;
/** The least lift: a smaller one would be lost in the error of the subtraction that gives it. */
const LEAST_LIFT = 1e-3;
const EDGE = 1e-9;

/**
 * Each group gives a pair's lifts, P(a, b) / (P(a)·P(b)) for the four joint states. The pair's own joint is then the
 * product of its two marginals and of the lifts of every group.
 */
export function rivalryOf(factors: readonly Factor[], { conditions, probabilities }: Shortlist): Rivalry {
  const size = conditions.length;
  const places = new Map(conditions.map((condition, place) => [condition, place]));
  // At 4 × (a × size + b) + 2 × (a is present) + (b is present), for a before b in the list.
  const lifts = new Float64Array(4 * size * size).fill(1);
  for (const factor of factors) multiplyLifts(lifts, factor, places);

  const [coupling, loopShift] = [new Float64Array(size * size), new Float64Array(size * size)];
  for (let a = 0; a < size; a++) {
    for (let b = a + 1; b < size; b++) {
      const at = 4 * (a * size + b);
      const neither = lifts[at],
        onlyB = lifts[at + 1],
        onlyA = lifts[at + 2],
        both = lifts[at + 3];
      if (both === 1) continue;
      const [p, q] = [probabilities[a], probabilities[b]];
      coupling[a * size + b] = coupling[b * size + a] = Math.log((both / onlyA) * (neither / onlyB));
      loopShift[a * size + b] = Math.log((q * both + (1 - q) * onlyA) / (q * onlyB + (1 - q) * neither));
      loopShift[b * size + a] = Math.log((p * both + (1 - p) * onlyB) / (p * onlyA + (1 - p) * neither));
    }
  }
  return { coupling, loopShift };
}

function multiplyLifts(lifts: Float64Array, factor: Factor, places: ReadonlyMap<number, number>): void {
  const { group, odds, contenders } = factor;
  const members: { slot: number; place: number }[] = [];
  group.conditions.forEach((condition, slot) => {
    const place = places.get(condition);
    if (place !== undefined) members.push({ slot, place });
  });
  members.sort((a, b) => a.place - b.place);
  const chancesUnder = (given: Float64Array): number[] => {
    const ratios = groupRatios(group, given, contenders);
    return members.map(({ slot }) => Math.min(1 - EDGE, Math.max(EDGE, 1 - 1 / (1 + given[slot] * ratios[slot]))));
  };
  const usual = chancesUnder(odds);
  members.slice(0, PIVOTS).forEach((pivot, turn) => {
    if (!contenders.includes(pivot.slot)) return;
    // The pivot is put in its rarer state; the commoner one follows from the law of total probability.
    const rare = usual[turn] < 0.5 ? 1 : 0;
    const rareChance = rare ? usual[turn] : 1 - usual[turn];
    const switched = chancesUnder(odds.with(pivot.slot, rare * Math.exp(LOG_ODDS_LIMIT)));
    for (let other = turn + 1; other < members.length; other++) {
      const at = 4 * (pivot.place * places.size + members[other].place);
      for (let state = 0; state < 2; state++) {
        const lift = state ? switched[other] / usual[other] : (1 - switched[other]) / (1 - usual[other]);
        lifts[at + 2 * rare + state] *= Math.max(LEAST_LIFT, lift);
        lifts[at + 2 * (1 - rare) + state] *= Math.max(LEAST_LIFT, (1 - rareChance * lift) / (1 - rareChance));
      }
    }
  });
}
