import { Chain } from '../inference/sampler/chain.ts';
import type { Space } from '../inference/sampler/space.ts';
import { createRandom, type Random } from '../random.ts';

/** Takes one set of a space's members, with a weight of at most 1. */
export type AddSet = (members: readonly number[], weight: number) => void;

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
const SETS_PER_ROOT_WEIGHT = 100;
/** A network of fewer conditions can afford more steps and more sets. */
const SMALL_NETWORK = 32;
const SMALL_NETWORK_EFFORT = 8;
/** A listed set is dropped if each of its members has another that is far heavier. */
const LEAST_LOG_SHARE = Math.log(1e-4);
const LEAST_HIT = 1e-300;

/** Weighs every set: Π odds × Π P(finding | set), on logarithms so that no number of findings can overflow it. */
export function listSets({ logOdds, findings, linksOf }: Space, add: AddSet): void {
  const listed: { members: number[]; logWeight: number }[] = [];
  const heaviest = logOdds.map(() => -Infinity);

  function grow(members: number[], logWeight: number, hits: readonly number[], misses: readonly number[]): void {
    listed.push({ members, logWeight });
    for (const member of members) heaviest[member] = Math.max(heaviest[member], logWeight);
    for (let next = (members.at(-1) ?? -1) + 1; next < logOdds.length; next++) {
      const [hit, miss] = [hits.slice(), misses.slice()];
      let logRatio = logOdds[next];
      for (const { finding, strength } of linksOf[next]) {
        hit[finding] += miss[finding] * strength;
        miss[finding] *= 1 - strength;
        logRatio += Math.log(hit[finding] / hits[finding]);
      }
      grow([...members, next], logWeight + logRatio, hit, miss);
    }
  }

  grow(
    [],
    0,
    findings.map(({ hit }) => Math.max(hit, LEAST_HIT)),
    findings.map(({ miss }) => miss),
  );
  const scale = Math.max(0, ...heaviest);
  for (const { members, logWeight } of listed) {
    const matters = members.length === 0 || members.some((member) => logWeight - heaviest[member] > LEAST_LOG_SHARE);
    if (matters) add(members, Math.exp(logWeight - scale));
  }
}

/** Short chains find which members go together. Each step prices every member, so the unlikely get sets too. */
export function drawSets(
  space: Space,
  marginals: Float64Array,
  isKept: (condition: number) => boolean,
  add: AddSet,
): void {
  const random = createRandom(SEED);
  const effort = marginals.length < SMALL_NETWORK ? SMALL_NETWORK_EFFORT : 1;
  const bases = visitBases(space, marginals, effort, random);
  const steps = bases.reduce((sum, { none, shares }) => sum + shares.reduce((all, share) => all + share, none), 0);
  const column = Float64Array.from(bases, ({ none }) => none / steps);
  thin(column, effort, random, (base, weight) => add(bases[base].members, weight));
  space.conditions.forEach((condition, member) => {
    if (!isKept(condition)) return;
    for (let base = 0; base < bases.length; base++) column[base] = bases[base].shares[member] / steps;
    thin(column, effort, random, (base, weight) => add([...bases[base].members, member], weight));
  });
}

function visitBases(space: Space, marginals: Float64Array, effort: number, random: Random): Base[] {
  const bases = new Map<string, Base>();
  for (let run = 0; run < CHAINS; run++) {
    const start = [...space.conditions.keys()].filter((member) => random() < marginals[space.conditions[member]]);
    const chain = new Chain(space, random, start);
    for (let step = -BURN_IN_STEPS; step < LEAST_STEPS || chain.work < effort * CHAIN_WORK; step++) {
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
function thin(
  weights: Float64Array,
  effort: number,
  random: Random,
  keep: (index: number, weight: number) => void,
): void {
  let total = 0;
  for (const weight of weights) total += weight;
  if (total === 0) return;
  const step = total / Math.ceil(1 + effort * SETS_PER_ROOT_WEIGHT * Math.sqrt(total));
  let gathered = random() * step;
  for (let index = 0; index < weights.length; index++) {
    if (weights[index] >= step) keep(index, weights[index]);
    else if ((gathered += weights[index]) >= step) {
      gathered -= step;
      keep(index, step);
    }
  }
}
