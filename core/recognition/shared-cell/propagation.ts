import type { Problem } from '../../inference/problem.ts';
import { buildGroup, type FindingGroup } from './finding-group.ts';
import { groupRatios } from './group-ratios.ts';

/** Lists of places in `problem.present`. Each finding is in exactly one. */
export type Grouping = readonly (readonly number[])[];

export interface Propagation {
  readonly rounds: number;
  /** Log-odds from an earlier estimate, which name the conditions that will matter. */
  readonly hint?: Float64Array;
  /** The log-odds above which a condition is treated on its own. −Infinity pools none. */
  readonly contending?: number;
}

/** Beyond these log-odds a probability is 0 or 1 for every purpose. */
export const LOG_ODDS_LIMIT = 100;
const ONE_IN_A_HUNDRED = Math.log(0.01);
const DAMPING = 0.8;

/** A group as its last turn left it. The arrays go by slot. */
export interface Factor {
  readonly group: FindingGroup;
  /** The logarithm of the likelihood ratio that the group sends to each condition. */
  readonly messages: Float64Array;
  /** Each condition's odds without that message. */
  readonly odds: Float64Array;
  contenders: number[];
}

export interface Beliefs {
  readonly logOdds: Float64Array;
  readonly factors: readonly Factor[];
}

/**
 * Belief propagation with each group of findings as one factor. With one finding to a group it is loopy belief
 * propagation. Larger groups hold inside them the short loops by which that counts evidence twice.
 */
export function propagate(problem: Problem, grouping: Grouping, options: Propagation): Beliefs {
  const logOdds = problem.logOdds.slice();
  const { rounds, hint = logOdds, contending = ONE_IN_A_HUNDRED } = options;
  const factors = grouping.map((places): Factor => {
    const group = buildGroup(
      places.map((place) => problem.present[place]),
      logOdds.length,
    );
    const { length } = group.conditions;
    return { group, messages: new Float64Array(length), odds: new Float64Array(length), contenders: [] };
  });
  for (let round = 0; round < rounds; round++) {
    const step = round === 0 || factors.length === 1 ? 1 : DAMPING;
    for (const factor of factors) takeTurn(factor, logOdds, hint, contending, step);
  }
  return { logOdds, factors };
}

function takeTurn(factor: Factor, logOdds: Float64Array, hint: Float64Array, contending: number, step: number): void {
  const { group, messages, odds } = factor;
  const { conditions } = group;
  factor.contenders = [];
  for (let slot = 0; slot < conditions.length; slot++) {
    const belief = logOdds[conditions[slot]];
    odds[slot] = Math.exp(Math.min(belief - messages[slot], LOG_ODDS_LIMIT));
    if (belief > contending || hint[conditions[slot]] > contending) factor.contenders.push(slot);
  }
  const ratios = groupRatios(group, odds, factor.contenders);
  for (let slot = 0; slot < conditions.length; slot++) {
    const change = step * (Math.log(ratios[slot]) - messages[slot]);
    messages[slot] += change;
    logOdds[conditions[slot]] += change;
  }
}

export function eachAlone({ present }: Problem): Grouping {
  return present.map((_, place) => [place]);
}
