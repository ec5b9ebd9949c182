/** log(eᵃ + eᵇ). The larger term is taken out first, so the exponential cannot overflow. */
export function logSum(a: number, b: number): number {
  const larger = Math.max(a, b);
  return Number.isFinite(larger) ? larger + Math.log1p(Math.exp(-Math.abs(a - b))) : larger;
}

export function probabilityOf(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}

export function probabilitiesOf(logOdds: Float64Array): Float64Array {
  const probabilities = logOdds.slice();
  for (let index = 0; index < logOdds.length; index++) probabilities[index] = probabilityOf(logOdds[index]);
  return probabilities;
}

/** log(probabilityOf(logOdds)), also where that probability is too small for a double. */
export function logProbabilityOf(logOdds: number): number {
  return -logSum(0, -logOdds);
}
