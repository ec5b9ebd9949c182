import { binaryEntropy, surprise } from './entropy.ts';

/**
 * I(configuration; answer) = H(answer) − E[H(answer | configuration)], in bits. `rows` has each answer's likelihood in
 * each configuration, on any scale; `weights` sum to 1.
 */
export function informationGain(rows: readonly Float64Array[], weights: Float64Array): number {
  if (rows.length === 2) return yesNoGain(rows[0], rows[1], weights);
  const means = rows.map(() => 0);
  let noise = 0;
  for (let set = 0; set < weights.length; set++) {
    let total = 0;
    for (const row of rows) total += row[set];
    if (total === 0) continue;
    for (let choice = 0; choice < rows.length; choice++) {
      means[choice] += (weights[set] * rows[choice][set]) / total;
      noise += weights[set] * surprise(rows[choice][set] / total);
    }
  }
  return Math.max(0, means.reduce((sum, mean) => sum + surprise(mean), 0) - noise);
}

/** Most configurations give a finding the same chance as the one before, which spares their logarithms. */
function yesNoGain(yes: Float64Array, no: Float64Array, weights: Float64Array): number {
  let [mean, noise, last, entropy] = [0, 0, 0, 0];
  for (let set = 0; set < weights.length; set++) {
    const chance = yes[set] / (yes[set] + no[set]) || 0;
    if (chance !== last) entropy = binaryEntropy(chance);
    last = chance;
    mean += weights[set] * chance;
    noise += weights[set] * entropy;
  }
  return Math.max(0, binaryEntropy(mean) - noise);
}

/** The gain about which of two sides is true, taken as even, so that it ranks questions however unlikely one side is. */
export function contrastGain(rows: readonly Float64Array[], sides: readonly Float64Array[]): number {
  const means = rows.map((row) => Float64Array.from(sides, (weights) => dot(row, weights)));
  return informationGain(means, Float64Array.of(0.5, 0.5));
}

/**
 * I(first answer; second answer), the part of either question's gain that the other makes redundant: the answers are
 * independent given the configuration, so I(C; second | first) = I(C; second) − I(first; second).
 */
export function overlap(
  first: readonly Float64Array[],
  second: readonly Float64Array[],
  weights: Float64Array,
): number {
  const joint = second.map(() => new Float64Array(first.length));
  const weighted = new Float64Array(weights.length);
  first.forEach((row, choice) => {
    for (let set = 0; set < weights.length; set++) weighted[set] = weights[set] * row[set];
    second.forEach((other, otherChoice) => (joint[otherChoice][choice] = dot(other, weighted)));
  });
  const margin = joint[0].map((_, choice) => joint.reduce((sum, row) => sum + row[choice], 0));
  return informationGain(joint, normalised(margin));
}

export function normalised(weights: Float64Array): Float64Array {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => weight / total);
}

export function dot(row: Float64Array, weights: Float64Array): number {
  let sum = 0;
  for (let set = 0; set < weights.length; set++) sum += row[set] * weights[set];
  return sum;
}
