import { pollFor } from '../inference/cancellation.ts';
import type { Problem } from '../inference/problem.ts';
import { spaceOf } from '../inference/sampler/space.ts';
import { drawSets, listSets, type AddSet } from './sets.ts';

/** Weighted sets of conditions that stand for the posterior. One such list prices every question. */
export interface Configurations {
  readonly sets: readonly (readonly number[])[];
  /** They sum to 1. */
  readonly weights: Float64Array;
  /** For each condition, the sets that hold it. */
  readonly holding: readonly (readonly number[] | undefined)[];
}

/** Up to this many conditions, it is as quick to list every set as to draw some. */
const MOST_LISTED = 12;
const NEGLIGIBLE = 2e-5;
const RAKING_ROUNDS = 8;

/**
 * The weights are raked to the given marginals, which takes out most of the noise of drawn sets. Only conditions linked
 * to a present finding enter the sets, as the others are independent. The `wanted` are kept however unlikely they are.
 */
export function configurationsOf(
  problem: Problem,
  marginals: Float64Array,
  wanted: readonly number[] = [],
): Configurations {
  const space = spaceOf(problem, 1, pollFor());
  const sets: number[][] = [];
  const drawn: number[] = [];
  const add: AddSet = (members, weight) => {
    sets.push(members.map((member) => space.conditions[member]));
    drawn.push(weight);
  };
  if (space.conditions.length <= MOST_LISTED) listSets(space, add);
  else drawSets(space, marginals, (each) => marginals[each] >= NEGLIGIBLE || wanted.includes(each), add);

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

/**
 * The sets are weighed as if no condition were required, which makes the empty one far too heavy for raking to mend.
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
