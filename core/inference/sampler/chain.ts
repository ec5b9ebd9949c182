import { type Random, randomIndex, shuffled } from '../../random.ts';
import { logSum } from '../log-space.ts';
import { MAX_BLOCK, regroup } from './regroup.ts';
import { type Chances, chancesGiven, type Space } from './space.ts';

/** How many times more a step costs on logarithms. */
const LOG_WORK = 25;

/**
 * A Markov chain over sets of members. A step takes one member out, or none, which leaves the *base* set. It then prices
 * every member at once and puts one in, or none, in proportion to the posterior. So it adds, drops or swaps a condition,
 * and rival explanations are one step apart. Both halves are Gibbs draws on (set, base), so none is ever rejected.
 */
export class Chain {
  /** Between `leave` and `enter`, the base. */
  readonly active: number[];
  /** After `leave`: each member's chance to enter, 0 for those in the base, and the chance that none does. */
  readonly shares: Float64Array;
  noneShare = 0;
  /** After `leave`: for each finding, its odds against given the base, times its `hit`. */
  readonly unexplained: Float64Array;
  work = 0;
  private readonly space: Space;
  private readonly random: Random;
  private readonly chances: Chances;

  constructor(space: Space, random: Random, active: number[]) {
    this.space = space;
    this.random = random;
    this.active = active;
    this.shares = new Float64Array(space.conditions.length);
    this.unexplained = new Float64Array(space.findings.length);
    const room = (MAX_BLOCK + 1) * space.findings.length;
    this.chances = { miss: new Float64Array(room), hit: new Float64Array(room) };
  }

  leave(): void {
    const { active, shares, space } = this;
    const place = randomIndex(this.random, active.length + 1);
    if (place < active.length) active.splice(place, 1);

    const stepWork = 150 + space.linkCount + 3 * shares.length + 6 * space.findings.length + 20 * active.length;
    let none = 1;
    let total = space.isExtreme ? Infinity : this.price();
    this.work += stepWork;
    if (!(total < Infinity)) {
      none = this.priceOnLogs();
      total = shares.reduce((sum, share) => sum + share, 0);
      this.work += LOG_WORK * stepWork;
    }
    // A set of m members falls to this base with chance 1 / (m + 1).
    none *= (active.length + 2) / (active.length + 1);
    const scale = 1 / (total + none);
    for (let member = 0; member < shares.length; member++) shares[member] *= scale;
    this.noneShare = none * scale;
  }

  enter(): void {
    const member = this.draw(this.random() - this.noneShare, -1);
    if (member >= 0) this.active.push(member);
  }

  /** Regroups some of the members in which two sets differ. The sets must not depend on where this chain is now. */
  regroupBetween(one: readonly number[], other: readonly number[]): void {
    const { active, space, random } = this;
    const differing = [...one, ...other].filter((member) => one.includes(member) !== other.includes(member));
    const block = shuffled(random, differing).slice(0, MAX_BLOCK);
    this.work += 500 + 2 ** block.length * (30 + space.findings.length);
    if (!space.isExtreme) active.splice(0, active.length, ...regroup(space, random, active, block, this.chances));
  }

  /** The member at which the shares, but for that of `skipped`, add up past `target`; −1 if that is negative. */
  draw(target: number, skipped: number): number {
    const { shares } = this;
    for (let member = 0; target >= 0 && member < shares.length; member++) {
      if (member !== skipped && (target -= shares[member]) < 0) return member;
    }
    return -1;
  }

  /** Sets each share to the posterior odds of adding the member: odds × Π (1 + strength × miss / hit). Gives their sum. */
  private price(): number {
    const { active, shares, unexplained } = this;
    const { miss, hit } = this.chances;
    const { findings, odds } = this.space;
    chancesGiven(this.space, active, this.chances);
    shares.set(odds);
    for (const member of active) shares[member] = 0;
    for (let finding = 0; finding < findings.length; finding++) {
      const { members, strengths } = findings[finding];
      const against = miss[finding] / hit[finding];
      unexplained[finding] = against * findings[finding].hit;
      for (let link = 0; link < members.length; link++) shares[members[link]] *= 1 + strengths[link] * against;
    }
    let total = 0;
    for (let member = 0; member < shares.length; member++) total += shares[member];
    return total;
  }

  /** The same where products would overflow, with all odds divided by the largest. Gives the odds of adding none. */
  private priceOnLogs(): number {
    const { active, shares, unexplained } = this;
    const { miss, hit } = this.chances;
    const { findings, linksOf, logOdds } = this.space;
    miss.set(findings.map(({ logMiss }) => logMiss));
    hit.set(findings.map(({ logHit }) => logHit));
    shares.set(logOdds);
    for (const member of active) {
      shares[member] = -Infinity;
      for (const { finding, strength } of linksOf[member]) {
        hit[finding] = logSum(hit[finding], miss[finding] + Math.log(strength));
        miss[finding] += Math.log1p(-strength);
      }
    }
    findings.forEach(({ members, strengths, logHit }, finding) => {
      const logAgainst = miss[finding] - hit[finding];
      unexplained[finding] = Math.exp(logAgainst + logHit);
      members.forEach((member, link) => (shares[member] += logSum(0, Math.log(strengths[link]) + logAgainst)));
    });
    const largest = shares.reduce((most, share) => Math.max(most, share), 0);
    for (let member = 0; member < shares.length; member++) shares[member] = Math.exp(shares[member] - largest);
    return Math.exp(-largest);
  }
}
