import type { Network } from '../inference/network.ts';
import { type Random, randomIndex, shuffled, weightedIndex } from '../random.ts';

export interface Answer {
  /** By index. */
  readonly finding: number;
  readonly present: boolean;
}

export interface SampledConsultation {
  readonly conditions: readonly number[];
  readonly answers: readonly Answer[];
}

export interface Sampling {
  /** How many conditions the patient has; else 1 to 5, evenly. */
  readonly conditions?: number;
  /** Priors below this are drawn as if they were this (Morris; the thesis's equation 4.6). */
  readonly priorFloor?: number;
  /** The chances p⁺ and p⁻ that a present and an absent finding come up at all. */
  readonly observed?: { readonly present: number; readonly absent: number };
  /** Up to this many findings are asked that none of the patient's conditions causes. */
  readonly strayQuestions?: number;
  /** Whether a present finding opens the consultation. */
  readonly complaintFirst?: boolean;
}

export const MORRIS_PRIOR_FLOOR = 0.04;
const MOST_CONDITIONS = 5;

/**
 * Forward sampling (the thesis's sections 4.2 and 5.5): conditions by their priors, then each finding linked to one
 * of them by its noisy-OR, in shuffled order.
 */
export function sampleConsultation(network: Network, random: Random, sampling: Sampling = {}): SampledConsultation {
  const count = sampling.conditions ?? 1 + randomIndex(random, MOST_CONDITIONS);
  const weights = network.priors.map((prior) => Math.max(prior, sampling.priorFloor ?? 0));
  const conditions = drawDistinct(random, weights, count);
  const has = new Uint8Array(weights.length);
  for (const condition of conditions) has[condition] = 1;
  const strayChance = (random() * (sampling.strayQuestions ?? 0)) / network.findings.length;
  const { observed = { present: 1, absent: 1 } } = sampling;

  const asked: Answer[] = [];
  network.findings.forEach(({ leak, conditions: causes, strengths }, finding) => {
    let spared = 1;
    for (let link = 0; link < causes.length; link++) if (has[causes[link]]) spared *= 1 - strengths[link];
    if (spared === 1 && !(strayChance > 0 && random() < strayChance)) return;
    const present = random() >= spared * (1 - leak);
    if (random() < (present ? observed.present : observed.absent)) asked.push({ finding, present });
  });
  const answers = shuffled(random, asked);
  const complaint = sampling.complaintFirst ? answers.findIndex(({ present }) => present) : -1;
  if (complaint > 0) answers.unshift(...answers.splice(complaint, 1));
  return { conditions, answers };
}

/** Draws `count` indices by weight without replacement, or all that have any weight. */
export function drawDistinct(random: Random, weights: Float64Array, count: number): number[] {
  const possible = [...weights.keys()].filter((index) => weights[index] > 0);
  if (count >= possible.length) return possible;
  const left = weights.slice();
  return Array.from({ length: count }, () => {
    const index = weightedIndex(random, left);
    left[index] = 0;
    return index;
  });
}

/** The ids of the present and of the absent findings. */
export function evidenceOf(network: Network, answers: readonly Answer[]): [present: string[], absent: string[]] {
  const ids = (state: boolean): string[] =>
    answers.filter(({ present }) => present === state).map(({ finding }) => network.findings[finding].id);
  return [ids(true), ids(false)];
}
