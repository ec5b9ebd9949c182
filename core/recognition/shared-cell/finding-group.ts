import type { Causes } from '../../inference/problem.ts';

/** A few present findings, taken as one factor. A set of them is a bit mask. */
export interface FindingGroup {
  /** The number of sets. */
  readonly sets: number;
  /** By set: the leaks, each as the rate −ln(1 − leak) of an event that causes one finding. */
  readonly leakRates: Float64Array;
  /** The conditions linked to any of the findings. A place in this list is a slot. */
  readonly conditions: readonly number[];
  /** A slot's outcomes run from its entry here to the next slot's. The first is always the empty set. */
  readonly firstOutcome: Int32Array;
  /** For each outcome, the set that the condition causes, and the chance of exactly that. */
  readonly caused: Uint8Array;
  readonly chances: Float64Array;
}

/** Keeps a set's probability, a product over at most six findings, inside the range of a double. */
const LEAST_LEAK = 1e-45;

export function buildGroup(findings: readonly Causes[], conditionCount: number): FindingGroup {
  const scopes = new Uint8Array(conditionCount);
  const conditions: number[] = [];
  const leakRates = new Float64Array(1 << findings.length);
  findings.forEach((finding, place) => {
    leakRates[1 << place] = -Math.log1p(-Math.max(finding.leak, LEAST_LEAK));
    for (const condition of finding.conditions) if (scopes[condition]++ === 0) conditions.push(condition);
  });

  const firstOutcome = new Int32Array(conditions.length + 1);
  const first = new Int32Array(conditionCount);
  conditions.forEach((condition, slot) => {
    first[condition] = firstOutcome[slot];
    firstOutcome[slot + 1] = firstOutcome[slot] + (1 << scopes[condition]);
  });
  const caused = new Uint8Array(firstOutcome[conditions.length]);
  const chances = new Float64Array(caused.length).fill(1);

  // Each link doubles its condition's outcomes: those without the finding, then the same with it.
  scopes.fill(0);
  findings.forEach(({ conditions: causes, strengths }, place) => {
    for (let link = 0; link < causes.length; link++) {
      const count = 1 << scopes[causes[link]]++;
      for (let outcome = first[causes[link]], end = outcome + count; outcome < end; outcome++) {
        caused[outcome + count] = caused[outcome] | (1 << place);
        chances[outcome + count] = chances[outcome] * strengths[link];
        chances[outcome] *= 1 - strengths[link];
      }
    }
  });
  return { sets: leakRates.length, leakRates, conditions, firstOutcome, caused, chances };
}
