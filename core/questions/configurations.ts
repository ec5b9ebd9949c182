import { pollFor } from '../inference/cancellation.ts';
import type { Problem } from '../inference/problem.ts';
import { Chain } from '../inference/sampler/chain.ts';
import { spaceOf, type Space } from '../inference/sampler/space.ts';
import { createRandom, type Random } from '../random.ts';

/** Weighted sets of conditions that stand for the posterior. One such list prices every question. */
export interface Configurations {
  readonly sets: readonly (readonly number[])[];
  /** They sum to 1. */
  readonly weights: Float64Array;
  /** For each condition, the sets that hold it. */
  readonly holding: readonly (readonly number[] | undefined)[];
}

/** A set that a chain fell back to, with the summed chances that each member, or none, then joined it. */
interface Base {
  readonly members: readonly number[];
  readonly shares: Float64Array;
  none: number;
}

const SEED = 1;
const CHAINS = 8;
const BURN_IN_STEPS = 8;
const LEAST_STEPS = 24;
/** For each chain, as it counts work. Small problems get more steps for it. */
const CHAIN_WORK = 6e4;
/** A condition that completes sets of total weight w keeps about this many times √w of them. */
const SETS_PER_ROOT_WEIGHT = 80;
const NEGLIGIBLE = 2e-5;
const RAKING_ROUNDS = 8;

/**
 * Short chains find which conditions go together; the weights are then raked to the given marginals, which takes out
 * most of the chains' noise. Only conditions linked to a present finding enter the sets, as the others are independent.
 * The `wanted` conditions are kept however unlikely they are.
 */
export function configurationsOf(
  problem: Problem,
  marginals: Float64Array,
  wanted: readonly number[] = [],
): Configurations {
  const space = spaceOf(problem, 1, pollFor());
  const random = createRandom(SEED);
  const bases = visitBases(space, marginals, random);
  const sets: number[][] = [];
  const drawn: number[] = [];
  const add = (members: readonly number[], weight: number): void => {
    sets.push(members.map((member) => space.conditions[member]));
    drawn.push(weight);
  };

  const steps = bases.reduce((sum, { none, shares }) => sum + shares.reduce((all, share) => all + share, none), 0);
  const column = new Float64Array(bases.length);
  bases.forEach(({ none }, base) => (column[base] = none / steps));
  thin(column, random, (base, weight) => add(bases[base].members, weight));
  space.conditions.forEach((condition, member) => {
    if (marginals[condition] < NEGLIGIBLE && !wanted.includes(condition)) return;
    for (let base = 0; base < bases.length; base++) column[base] = bases[base].shares[member] / steps;
    thin(column, random, (base, weight) => add([...bases[base].members, member], weight));
  });

  const heaviest = drawn.indexOf(Math.max(...drawn));
  for (const condition of wanted.filter((each) => space.memberOf[each] < 0 && marginals[each] > 0)) {
    sets.push([...sets[heaviest], condition]);
    drawn.push(marginals[condition]);
  }

  if (problem.atLeastOne) lightenEmptySet(sets, drawn, marginals);
  const holding = new Array<number[] | undefined>(marginals.length).fill(undefined);
  sets.forEach((set, index) => set.forEach((condition) => (holding[condition] ??= []).push(index)));
  return { sets, holding, weights: rake(Float64Array.from(drawn), holding, marginals) };
}

function visitBases(space: Space, marginals: Float64Array, random: Random): Base[] {
  const bases = new Map<string, Base>();
  for (let run = 0; run < CHAINS; run++) {
    const start = [...space.conditions.keys()].filter((member) => random() < marginals[space.conditions[member]]);
    const chain = new Chain(space, random, start);
    for (let step = -BURN_IN_STEPS; step < LEAST_STEPS || chain.work < CHAIN_WORK; step++) {
      chain.leave();
      if (step >= 0) {
        const members = chain.active.toSorted((a, b) => a - b);
        const key = members.join();
        const base = bases.get(key);
        if (base) {
          base.none += chain.noneShare;
          for (let member = 0; member < base.shares.length; member++) base.shares[member] += chain.shares[member];
        } else bases.set(key, { members, shares: chain.shares.slice(), none: chain.noneShare });
      }
      chain.enter();
    }
  }
  return [...bases.values()];
}

/** Keeps heavy entries as they are and a systematic sample of the light ones, so that no weight is lost on average. */
function thin(weights: Float64Array, random: Random, keep: (index: number, weight: number) => void): void {
  let total = 0;
  for (const weight of weights) total += weight;
  if (total === 0) return;
  const step = total / Math.ceil(1 + SETS_PER_ROOT_WEIGHT * Math.sqrt(total));
  let gathered = random() * step;
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] >= step) keep(index, weights[index]);
    else if ((gathered += weights[index]) >= step) {
      gathered -= step;
      keep(index, step);
    }
  }
}

/**
 * The chains do not know that some condition is required, so they make the empty set far too heavy for raking to mend.
 * It gets the weight that brings the mean size of a set to the sum of the marginals.
 */
function lightenEmptySet(sets: readonly number[][], weights: number[], marginals: Float64Array): void {
  const empty = sets.findIndex((set) => set.length === 0);
  const meanSize = marginals.reduce((sum, marginal) => sum + marginal, 0);
  if (empty < 0 || sets.length === 1 || meanSize === 0) return;
  const needed = sets.reduce((sum, { length }, set) => sum + (length && weights[set] * (length / meanSize - 1)), 0);
  weights[empty] = Math.min(weights[empty], Math.max(needed, weights[empty] * NEGLIGIBLE));
}

/** Iterative proportional fitting: each condition's sets are scaled by (odds wanted) / (odds held), in turn. */
function rake(weights: Float64Array, holding: Configurations['holding'], marginals: Float64Array): Float64Array {
  for (let round = 0; round < RAKING_ROUNDS; round++) {
    let total = weights.reduce((sum, weight) => sum + weight, 0);
    holding.forEach((sets, condition) => {
      if (!sets) return;
      let held = 0;
      for (const set of sets) held += weights[set];
      const [rest, target] = [total - held, marginals[condition]];
      // With next to no set on one side there is nothing to balance, and the subtraction is all rounding.
      if (held === 0 || rest < total * 1e-9 || target >= 1) return;
      const factor = (rest / held) * (target / (1 - target));
      for (const set of sets) weights[set] *= factor;
      total = rest + held * factor;
    });
    for (let set = 0; set < weights.length; set++) weights[set] /= total;
  }
  return weights;
}
