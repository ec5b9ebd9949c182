import { type Random, shuffled, weightedIndex } from '../random.ts';
import type { Network } from './network.ts';

export interface SimulatedPatient {
  /** By index. */
  readonly conditions: readonly number[];
  /** Finding ids, in random order. Every finding of the network is in one of the two lists. */
  readonly present: readonly string[];
  readonly absent: readonly string[];
}

/** Draws each condition by its prior, then each finding by its noisy-OR. `given` conditions are present for sure. */
export function simulatePatient(network: Network, random: Random, given: readonly number[] = []): SimulatedPatient {
  const has = Array.from(network.priors, (prior, condition) => random() < prior || given.includes(condition));
  const present: string[] = [];
  const absent: string[] = [];
  for (const { id, leak, conditions, strengths } of network.findings) {
    let spared = 1 - leak;
    for (let link = 0; link < conditions.length; link++) if (has[conditions[link]]) spared *= 1 - strengths[link];
    (random() < spared ? absent : present).push(id);
  }
  return {
    conditions: has.flatMap((isPresent, condition) => (isPresent ? [condition] : [])),
    present: shuffled(random, present),
    absent: shuffled(random, absent),
  };
}

/**
 * A patient's evidence with a set number of present and absent findings, or as many as the network allows.
 * The patient is given one more condition, drawn by its prior, until enough findings are present.
 */
export function simulateCase(
  network: Network,
  random: Random,
  presentCount: number,
  absentCount: number,
): SimulatedPatient {
  const weights = network.priors.slice();
  const given: number[] = [];
  for (;;) {
    const exhausted = weights.every((weight) => weight === 0);
    if (!exhausted) {
      const condition = weightedIndex(random, weights);
      weights[condition] = 0;
      given.push(condition);
    }
    const { conditions, present, absent } = simulatePatient(network, random, given);
    if (exhausted || present.length >= presentCount) {
      return { conditions, present: present.slice(0, presentCount), absent: absent.slice(0, absentCount) };
    }
  }
}
