import type { Poll } from '../cancellation.ts';
import { logProbabilityOf, logSum } from '../log-space.ts';
import type { Causes, Problem } from '../problem.ts';

/** The conditions that a sampler switches on and off, its members, with the other causes summed into the leaks. */
export interface Space {
  /** Each member's condition index. */
  readonly conditions: readonly number[];
  /** Each condition's member index, or −1. */
  readonly memberOf: Int32Array;
  readonly logOdds: Float64Array;
  readonly odds: Float64Array;
  readonly findings: readonly SpaceFinding[];
  readonly linksOf: readonly (readonly { readonly finding: number; readonly strength: number }[])[];
  readonly linkCount: number;
  /** Whether some number is too small or too large for products of plain doubles. */
  readonly isExtreme: boolean;
}

export interface SpaceFinding {
  readonly causes: Causes;
  readonly members: Int32Array;
  readonly strengths: Float64Array;
  /** The chances that the leak and the conditions that are not members all miss, and that one of them hits. */
  readonly logMiss: number;
  readonly logHit: number;
  readonly miss: number;
  readonly hit: number;
}

const EXTREME_LOG = 300;

/** A leak of 0 is raised to e⁻⁵⁰ of the finding's likeliest cause. No result can tell, but every state then has a chance. */
const LEAK_FLOOR_LOG = -50;

/** The members are the uncertain conditions linked to at least `leastLinks` present findings. */
export function spaceOf({ logOdds, present }: Problem, leastLinks: number, poll: Poll): Space {
  const degrees = new Int32Array(logOdds.length);
  for (const causes of present) for (const condition of causes.conditions) degrees[condition]++;
  const conditions: number[] = [];
  const memberOf = degrees.map((degree, condition) =>
    degree >= leastLinks && Number.isFinite(logOdds[condition]) ? conditions.push(condition) - 1 : -1,
  );
  const linksOf = conditions.map((): { finding: number; strength: number }[] => []);

  // Sorted, so that the order in which the findings were entered does not change the draws.
  const sorted = present.toSorted((a, b) => Number(a.id > b.id) - Number(a.id < b.id));
  const findings = sorted.map((causes, finding): SpaceFinding => {
    poll();
    const members: number[] = [];
    const strengths: number[] = [];
    let [logMiss, logHit, likeliest] = [Math.log1p(-causes.leak), Math.log(causes.leak), -Infinity];
    causes.conditions.forEach((condition, link) => {
      const [member, strength] = [memberOf[condition], causes.strengths[link]];
      if (member >= 0) {
        members.push(member);
        strengths.push(strength);
        linksOf[member].push({ finding, strength });
        if (causes.leak > 0) return;
      }
      const logChance = logProbabilityOf(logOdds[condition]) + Math.log(strength);
      likeliest = Math.max(likeliest, logChance);
      if (member >= 0) return;
      logHit = logSum(logHit, logMiss + logChance);
      logMiss += Math.log1p(-Math.exp(logChance));
    });
    logHit = Math.max(logHit, likeliest + LEAK_FLOOR_LOG);
    const [miss, hit] = [Math.exp(logMiss), Math.exp(logHit)];
    return {
      causes,
      members: Int32Array.from(members),
      strengths: Float64Array.from(strengths),
      logMiss,
      logHit,
      miss,
      hit,
    };
  });

  const memberLogOdds = Float64Array.from(conditions, (condition) => logOdds[condition]);
  return {
    conditions,
    memberOf,
    logOdds: memberLogOdds,
    odds: memberLogOdds.map(Math.exp),
    findings,
    linksOf,
    linkCount: findings.reduce((sum, { members }) => sum + members.length, 0),
    isExtreme:
      memberLogOdds.some((value) => Math.abs(value) > EXTREME_LOG) ||
      findings.some(({ logHit }) => logHit < -EXTREME_LOG),
  };
}

/** For each finding, the chances that its causes all miss and that one hits. Neither is found by a subtraction. */
export interface Chances {
  readonly miss: Float64Array;
  readonly hit: Float64Array;
}

export function chancesGiven({ findings, linksOf }: Space, active: readonly number[], { miss, hit }: Chances): void {
  for (let finding = 0; finding < findings.length; finding++) {
    miss[finding] = findings[finding].miss;
    hit[finding] = findings[finding].hit;
  }
  for (const member of active) {
    for (const { finding, strength } of linksOf[member]) {
      hit[finding] += miss[finding] * strength;
      miss[finding] *= 1 - strength;
    }
  }
}
