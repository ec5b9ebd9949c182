import { surprise } from './entropy.ts';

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
    const chance = yes[set] / (yes[set] + no[set]);
    if (chance !== last) entropy = surprise(chance) + surprise(1 - chance);
    last = chance;
    mean += weights[set] * chance;
    noise += weights[set] * entropy;
  }
  return Math.max(0, surprise(mean) + surprise(1 - mean) - noise);
}

/** The gain about which of two sides is true, taken as even, so that it ranks questions however unlikely one side is. */
export function contrastGain(rows: readonly Float64Array[], sides: readonly Float64Array[]): number {
  const means = rows.map((row) => Float64Array.from(sides, (weights) => dot(row, weights)));
  return informationGain(means, Float64Array.of(0.5, 0.5));
}

export function dot(row: Float64Array, weights: Float64Array): number {
  let sum = 0;
  for (let set = 0; set < weights.length; set++) sum += row[set] * weights[set];
  return sum;
}
