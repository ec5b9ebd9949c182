import type { Network } from '../inference/network.ts';
import type { Causes, Posteriors, Problem } from '../inference/problem.ts';
import { configurationsOf, type Configurations } from './configurations.ts';
import { binaryEntropy } from './entropy.ts';

export interface NetworkQuestion {
  readonly finding: string;
  /** In bits. */
  readonly gain: number;
}

const BINS = 64;

/** The unasked findings that tell most about all the network's conditions, best first. */
export function bestQuestions(
  network: Network,
  problem: Problem,
  { probabilities }: Posteriors,
  asked: ReadonlySet<string>,
  count: number,
): NetworkQuestion[] {
  if (count === 0) return [];
  const gainOf = pricer(configurationsOf(problem, probabilities), probabilities);
  const candidates = network.findings
    .filter(({ id }) => !asked.has(id))
    .map((causes) => ({ causes, bound: gainBound(causes, probabilities) }))
    .sort((a, b) => b.bound - a.bound);

  const best: NetworkQuestion[] = [];
  for (const { causes, bound } of candidates) {
    if (best.length === count && bound <= best[count - 1].gain) break;
    const gain = Math.min(bound, gainOf(causes));
    best.splice(best.findLastIndex((other) => other.gain >= gain) + 1, 0, { finding: causes.id, gain });
    best.length = Math.min(best.length, count);
  }
  return best;
}

/** The gain is at most H(f) − P(no cause present) · H(leak); the union bound limits both chances. */
function gainBound({ leak, conditions, strengths }: Causes, probabilities: Float64Array): number {
  let [caused, anyCause] = [leak, 0];
  for (let link = 0; link < conditions.length; link++) {
    caused += probabilities[conditions[link]] * strengths[link];
    anyCause += probabilities[conditions[link]];
  }
  return Math.max(0, binaryEntropy(Math.min(0.5, caused)) - Math.max(0, 1 - anyCause) * binaryEntropy(leak));
}

/**
 * The gain is H(E[q]) − E[H(q)], where q is the chance that the finding is absent given the conditions. The sets give
 * q's distribution over the conditions that they hold; the others are independent, and are folded in one by one.
 */
function pricer({ weights, holding }: Configurations, probabilities: Float64Array): (causes: Causes) => number {
  const misses = new Float64Array(weights.length);
  let [current, next] = [new Histogram(), new Histogram()];
  return ({ leak, conditions, strengths }) => {
    misses.fill(1 - leak);
    for (let link = 0; link < conditions.length; link++) {
      for (const set of holding[conditions[link]] ?? []) misses[set] *= 1 - strengths[link];
    }
    current.clear();
    for (let set = 0; set < weights.length; set++) current.add(misses[set], weights[set]);
    for (let link = 0; link < conditions.length; link++) {
      if (holding[conditions[link]]) continue;
      next.setToFolded(current, probabilities[conditions[link]], strengths[link]);
      [current, next] = [next, current];
    }
    return current.information();
  };
}

/**
 * A distribution of chances. Each bin keeps its exact mean, and the bins narrow towards 0 and 1, where the entropy bends
 * most, so merging within a bin costs under 0.001 bits.
 */
class Histogram {
  private readonly weights = new Float64Array(BINS + 1);
  private readonly sums = new Float64Array(BINS + 1);

  clear(): void {
    this.weights.fill(0);
    this.sums.fill(0);
  }

  add(chance: number, weight: number): void {
    const bin = ((1 + Math.sqrt(chance) - Math.sqrt(Math.max(0, 1 - chance))) * (BINS / 2)) | 0;
    this.weights[bin] += weight;
    this.sums[bin] += weight * chance;
  }

  /** Becomes `other` with one more independent cause. */
  setToFolded({ weights, sums }: Histogram, probability: number, strength: number): void {
    for (let bin = 0; bin <= BINS; bin++) {
      this.weights[bin] = weights[bin] * (1 - probability);
      this.sums[bin] = sums[bin] * (1 - probability);
    }
    for (let bin = 0; bin <= BINS; bin++) {
      if (weights[bin] > 0) this.add((sums[bin] / weights[bin]) * (1 - strength), weights[bin] * probability);
    }
  }

  information(): number {
    const { weights, sums } = this;
    let [mean, noise] = [0, 0];
    for (let bin = 0; bin <= BINS; bin++) {
      mean += sums[bin];
      if (weights[bin] > 0) noise += weights[bin] * binaryEntropy(sums[bin] / weights[bin]);
    }
    return Math.max(0, binaryEntropy(mean) - noise);
  }
}
