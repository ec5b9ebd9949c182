import { pollFor } from '../../inference/cancellation.ts';
import { planExact, runExact } from '../../inference/exact.ts';
import type { Network } from '../../inference/network.ts';
import { createRandom, randomIndex } from '../../random.ts';
import { sigmoid } from '../probability.ts';
import { read, type Reading } from './reading.ts';
import { syntheticNetwork } from './synthetic-network.ts';
import { syntheticProblems } from './synthetic-problems.ts';

export interface Example {
  /** The same consultation a few answers ago. */
  readonly earlier: Reading;
  readonly reading: Reading;
  /** The exact posteriors, by cell. */
  readonly targets: Float32Array;
}

const EXAMPLES_PER_NETWORK = 40;
const MOST_PRESENT = 28;
/** The most that a label may cost, as the exact engine counts work: about 50 ms. */
const LABEL_WORK = 4e7;

/** An endless numbered series of labelled consultations. Each depends on the seed and its number alone. */
export function exampleSeries(seed: number): (index: number) => Example {
  const examples: Example[] = [];
  const networks: Network[] = [];
  return (index) => {
    const networkIndex = Math.floor(index / EXAMPLES_PER_NETWORK);
    networks[networkIndex] ??= syntheticNetwork(createRandom(Math.imul(seed, 7_000_003) - networkIndex));
    return (examples[index] ??= makeExample(networks[networkIndex], Math.imul(seed, 9_000_011) + index));
  };
}

function makeExample(network: Network, seed: number): Example {
  const random = createRandom(seed);
  for (;;) {
    const [earlier, problem] = syntheticProblems(network, random, 1 + randomIndex(random, MOST_PRESENT));
    const { reading } = read(problem);
    if (random() > chanceToKeep(reading)) continue;
    const plan = planExact(problem, pollFor());
    const answer = plan && plan.work <= LABEL_WORK ? runExact(plan, pollFor()) : undefined;
    if (!answer) continue;
    const targets = Float32Array.from(reading.conditions, (condition) => answer.probabilities[condition]);
    return { earlier: read(earlier).reading, reading, targets };
  }
}

/** Most consultations leave nothing to correct. Choosing among them by the input, not the error, adds no bias. */
function chanceToKeep({ logOdds, loopShift }: Reading): number {
  const doubts = logOdds.map((value) => sigmoid(value) * sigmoid(-value));
  const atStake = loopShift.reduce(
    (sum, shift, pair) => sum + Math.abs(shift) * doubts[Math.floor(pair / doubts.length)],
    0,
  );
  return 0.15 + atStake / 0.08;
}
