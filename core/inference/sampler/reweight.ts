import { createRandom } from '../../random.ts';
import type { Poll } from '../cancellation.ts';
import type { Causes, Problem } from '../problem.ts';
import type { Chain } from './chain.ts';
import { runChains, startChains } from './chains.ts';
import { type Space, spaceOf } from './space.ts';

const TOTAL_WORK = 3e8;

/**
 * The log-odds of some conditions under the problem and under each variant, from one run of the sampler on the problem.
 * Each set that it meets is weighted by how much likelier the variant makes it. All variants see the same sets, so
 * evidence that does not bear on a condition leaves its log-odds where they were. Gives nothing for a variant that
 * allows sets which the problem rules out, or whose weights overflow.
 */
export function reweightedLogOdds(
  problem: Problem,
  variants: readonly Problem[],
  conditions: readonly number[],
  poll: Poll,
  start?: Float64Array,
): (Float64Array | undefined)[] {
  const space = spaceOf(problem, 0, poll);
  const members = conditions.map((condition) => space.memberOf[condition]);
  const weightings = variants.map((variant) => new Weighting(problem, variant, space, members.length, poll));
  const chains = startChains(space, poll, start);
  const random = createRandom(members.length);
  runChains(chains, TOTAL_WORK / 20, poll);
  runChains(chains, TOTAL_WORK, poll, (chain) => {
    const target = random();
    const choices = members.map((member) => choiceOf(chain, member, target));
    for (const weighting of weightings) weighting.add(chain, choices);
    chain.work += weightings.length * (40 + 15 * members.length) + members.length * chain.shares.length;
  });

  return variants.map(({ logOdds }, index) => {
    if (logOdds.some((value, condition) => space.memberOf[condition] < 0 && value !== problem.logOdds[condition]))
      return undefined;
    const { present, absent } = weightings[index];
    const result = Float64Array.from(conditions, (condition, place) =>
      members[place] < 0 ? logOdds[condition] : Math.max(logOdds[condition], Math.log(present[place] / absent[place])),
    );
    return result.some(Number.isNaN) ? undefined : result;
  });
}

/** What can enter a base that lacks `member`: the member, nothing, or a rival, of which one is drawn to stand for all. */
interface Choice {
  readonly member: number;
  readonly rival: number;
  readonly rivalsShare: number;
}

function choiceOf(chain: Chain, member: number, target: number): Choice | undefined {
  if (member < 0 || chain.active.includes(member)) return undefined;
  const { shares, noneShare } = chain;
  // Where the member's share is near 1, the difference would lose the rest.
  const rivalsShare =
    shares[member] + noneShare < 0.999
      ? 1 - shares[member] - noneShare
      : shares.reduce((sum, share, other) => (other === member ? sum : sum + share), 0);
  return { member, rival: chain.draw(target * rivalsShare, member), rivalsShare };
}

/** A present finding that only the variant has (`isAdded`) or only the problem, with its chances under the latest base. */
interface Change {
  readonly isAdded: boolean;
  readonly strengthOf: Float64Array;
  readonly ownMiss: number;
  readonly ownHit: number;
  miss: number;
  hit: number;
}

class Weighting {
  /** As in `Tally`, for each condition asked about. */
  readonly present: Float64Array;
  readonly absent: Float64Array;
  private readonly oddsRatios: Float64Array;
  private readonly changes: Change[];

  constructor(problem: Problem, variant: Problem, space: Space, count: number, poll: Poll) {
    this.present = new Float64Array(count);
    this.absent = new Float64Array(count);
    this.oddsRatios = space.logOdds.map((value, member) => Math.exp(variant.logOdds[space.conditions[member]] - value));
    const only = (one: Problem, other: Problem): Causes[] =>
      one.present.filter((causes) => !other.present.includes(causes));
    const added = only(variant, problem);
    const { findings } = spaceOf({ logOdds: problem.logOdds, present: [...added, ...only(problem, variant)] }, 0, poll);
    this.changes = findings.map(({ causes, members, strengths, miss, hit }) => {
      const strengthOf = new Float64Array(space.conditions.length);
      members.forEach((member, link) => (strengthOf[member] = strengths[link]));
      return { isAdded: added.includes(causes), strengthOf, ownMiss: miss, ownHit: hit, miss, hit };
    });
  }

  add({ active, shares, noneShare }: Chain, choices: readonly (Choice | undefined)[]): void {
    let base = 1;
    for (const member of active) base *= this.oddsRatios[member];
    for (const change of this.changes) {
      change.miss = change.ownMiss;
      change.hit = change.ownHit;
      for (const member of active) {
        change.hit += change.miss * change.strengthOf[member];
        change.miss *= 1 - change.strengthOf[member];
      }
    }
    const none = noneShare * this.weightWith(-1);
    for (let place = 0; place < choices.length; place++) {
      const choice = choices[place];
      if (!choice) continue;
      this.present[place] += base * (active.length + 2) * shares[choice.member] * this.weightWith(choice.member);
      this.absent[place] += base * (none + choice.rivalsShare * this.weightWith(choice.rival));
    }
  }

  /** The weight of the base with one more member, or with none for −1, apart from the base's own odds. */
  private weightWith(member: number): number {
    let weight = member < 0 ? 1 : this.oddsRatios[member];
    for (const { isAdded, strengthOf, miss, hit } of this.changes) {
      const chance = member < 0 ? hit : hit + miss * strengthOf[member];
      weight = isAdded ? weight * chance : weight / chance;
    }
    return weight;
  }
}
