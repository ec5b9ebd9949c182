import { logProbabilityOf, probabilitiesOf } from '../log-space.ts';
import type { Problem } from '../problem.ts';
import type { Chain } from './chain.ts';
import type { Space } from './space.ts';

/**
 * One chain's sums. They add up chances, not draws (Rao-Blackwellisation): every base without a member says how likely
 * the member is to enter, whether or not it then does.
 */
export class Tally {
  /** By member: estimates, up to one factor, of the chances that it is present and that it is absent. */
  readonly present: Float64Array;
  readonly absent: Float64Array;
  /** By finding: `Chain.unexplained`, weighted by the posterior of the base; and the sum of those weights. */
  readonly unexplained: Float64Array;
  weight = 0;
  steps = 0;

  constructor({ conditions, findings }: Space) {
    this.present = new Float64Array(conditions.length);
    this.absent = new Float64Array(conditions.length);
    this.unexplained = new Float64Array(findings.length);
  }

  add({ active, shares, noneShare, unexplained }: Chain): void {
    const { present, absent } = this;
    // With the member in, the set has one more way to fall to a base than it has members, and only one leads here.
    const ways = active.length + 2;
    for (let member = 0; member < shares.length; member++) {
      present[member] += ways * shares[member];
      absent[member] += 1 - shares[member];
    }
    for (const member of active) absent[member] -= 1;
    const weight = (ways - 1) * noneShare;
    for (let finding = 0; finding < unexplained.length; finding++)
      this.unexplained[finding] += weight * unexplained[finding];
    this.weight += weight;
    this.steps++;
  }
}

export interface Estimate {
  readonly probabilities: Float64Array;
  readonly margins: Float64Array;
}

/** Student's t for 95% with the 15 degrees of freedom of 16 chains, and a tenth more as their results are skewed. */
const T_95 = 2.131 * 1.1;

/** A rival explanation that no chain has met shows in no spread. It may be worth about this many of their steps. */
const UNSEEN_STEPS = 30;

/** Pools the chains. They are independent, so their spread gives the margins. */
export function estimateOf(problem: Problem, space: Space, tallies: readonly Tally[]): Estimate {
  const probabilities = probabilitiesOf(problem.logOdds);
  const margins = new Float64Array(probabilities.length);
  space.conditions.forEach((condition, member) => {
    const { value, margin } = pooled(
      tallies,
      ({ present }) => present[member],
      ({ present, absent }) => present[member] + Math.max(0, absent[member]),
    );
    probabilities[condition] = Math.max(probabilities[condition], value);
    margins[condition] = margin;
  });

  // A condition linked to one finding has the posterior p + E[miss / hit] × p × strength × (1 − p) / (1 − p × strength).
  space.findings.forEach(({ causes, logHit }, finding) => {
    const { value, margin } = pooled(
      tallies,
      ({ unexplained }) => unexplained[finding],
      ({ weight }) => weight,
    );
    causes.conditions.forEach((condition, link) => {
      const [prior, strength] = [probabilities[condition], causes.strengths[link]];
      if (space.memberOf[condition] >= 0 || prior === 1) return;
      const share = Math.exp(logProbabilityOf(problem.logOdds[condition]) + Math.log(strength) - logHit);
      const slope = (share * (1 - prior)) / (1 - prior * strength);
      probabilities[condition] = Math.min(1, prior + slope * value);
      margins[condition] = slope * margin;
    });
  });
  const unseen = UNSEEN_STEPS / (tallies.length * tallies[0].steps);
  return {
    probabilities,
    margins: margins.map((margin, condition) => Math.min(1, Math.hypot(margin, unseen * probabilities[condition]))),
  };
}

/** The ratio of two sums over the chains, with the margin of its linear approximation. */
function pooled(
  tallies: readonly Tally[],
  top: (tally: Tally) => number,
  bottom: (tally: Tally) => number,
): { value: number; margin: number } {
  let [tops, bottoms, squares] = [0, 0, 0];
  for (const tally of tallies) {
    tops += top(tally);
    bottoms += bottom(tally);
  }
  if (bottoms === 0) return { value: 0, margin: Infinity };
  const value = tops / bottoms;
  for (const tally of tallies) squares += (top(tally) - value * bottom(tally)) ** 2;
  return { value, margin: (T_95 * Math.sqrt((squares * tallies.length) / (tallies.length - 1))) / bottoms };
}
