import { InputError } from '../errors.ts';
import type { Poll } from './cancellation.ts';
import { probabilitiesOf } from './log-space.ts';
import type { Problem } from './problem.ts';

/** About half an hour. */
const MAX_PRESENT = 30;

/**
 * Quickscore as published (Heckerman 1989), the benchmark's baseline:
 * P(evidence) = Σ_S (−1)^|S| Π_{f∈S} (1 − leak_f) Π_c (1 − p_c + p_c Π_{f∈S} (1 − strength_cf)),
 * over the subsets S of the present findings. It is NOT stable: the terms are near 1 and their sum is tiny.
 * It visits linked conditions only, extends each subset's products from its parent's, and gets all posteriors at once.
 */
export function textbookPosteriors({ logOdds, present }: Problem, poll: Poll): Float64Array {
  if (present.length > MAX_PRESENT)
    throw new InputError(`The textbook engine takes at most ${MAX_PRESENT} present findings`);
  const probabilities = probabilitiesOf(logOdds);
  const linked: number[] = [];
  const placeOf = new Int32Array(logOdds.length).fill(-1);
  for (const { conditions } of present) {
    for (const condition of conditions) if (placeOf[condition] < 0) placeOf[condition] = linked.push(condition) - 1;
  }
  const [off, joint, ...on] = Array.from({ length: present.length + 3 }, () => new Float64Array(linked.length));
  linked.forEach((condition, place) => {
    on[0][place] = probabilities[condition];
    off[place] = 1 - probabilities[condition];
  });

  function sumSubsets(first: number, size: number, weight: number): number {
    if (present.length - first >= 8) poll();
    let sum = addTerm(off, on[size], weight, joint);
    for (let finding = first; finding < present.length; finding++) {
      const { leak, conditions, strengths } = present[finding];
      const next = on[size + 1];
      next.set(on[size]);
      for (let link = 0; link < conditions.length; link++) next[placeOf[conditions[link]]] *= 1 - strengths[link];
      sum += sumSubsets(finding + 1, size + 1, -weight * (1 - leak));
    }
    return sum;
  }

  const evidence = sumSubsets(0, 0, 1);
  linked.forEach((condition, index) => (probabilities[condition] = joint[index] / evidence));
  return probabilities;
}

function addTerm(off: Float64Array, on: Float64Array, weight: number, joint: Float64Array): number {
  let term = weight;
  for (let index = 0; index < on.length; index++) term *= off[index] + on[index];
  if (term === 0) return 0;
  for (let index = 0; index < on.length; index++) joint[index] += (term * on[index]) / (off[index] + on[index]);
  return term;
}
