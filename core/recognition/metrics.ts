/** The thesis's measures (sections 4.3 and 6.1). Probabilities are by condition index. */

const TOP = 10;
const BINS = 10;
/** Keeps a logarithm finite where an estimate has rounded to 0 or 1. */
const TINY = 1e-15;

export interface TopSimilarity {
  /** In both top tens. */
  readonly tk1: number;
  /** Of those, in the same tenth of probability. */
  readonly tk2: number;
  /** At the same rank. */
  readonly tk3: number;
  /** At the same rank and in the same tenth. */
  readonly tk4: number;
}

/** A probability, and what it should have been: 0 or 1 for a sampled patient, or the exact posterior. */
export interface Forecast {
  readonly probability: number;
  readonly truth: number;
}

/** Likeliest first; ties go by index. */
export function topConditions(probabilities: Float64Array, k = TOP): number[] {
  return [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]).slice(0, k);
}

/** Equations 4.12 to 4.15. */
export function topSimilarity(exact: Float64Array, estimate: Float64Array, k = TOP): TopSimilarity {
  const [wanted, given] = [topConditions(exact, k), topConditions(estimate, k)];
  const sameBin = (condition: number): boolean => binOf(exact[condition]) === binOf(estimate[condition]);
  const shared = wanted.filter((condition) => given.includes(condition));
  const sameRank = wanted.filter((condition, rank) => given[rank] === condition);
  return {
    tk1: shared.length,
    tk2: shared.filter(sameBin).length,
    tk3: sameRank.length,
    tk4: sameRank.filter(sameBin).length,
  };
}

/** Equation 4.16: the mean over conditions of KL(exact ‖ estimate), in bits. */
export function meanKl(exact: Float64Array, estimate: Float64Array): number {
  const term = (p: number, q: number): number => (p > 0 ? p * Math.log2(p / Math.max(q, Math.min(p, TINY))) : 0);
  return exact.reduce((sum, p, at) => sum + term(p, estimate[at]) + term(1 - p, 1 - estimate[at]), 0) / exact.length;
}

export function largestError(exact: Float64Array, estimate: Float64Array): number {
  return exact.reduce((largest, p, at) => Math.max(largest, Math.abs(p - estimate[at])), 0);
}

/** Equations 6.5 and 6.6, pooled over patients: a condition is named if it is in the top k and at 0.5 or more. */
export function precisionAndRecall(
  patients: readonly { readonly conditions: readonly number[]; readonly estimate: Float64Array }[],
  k = TOP,
): { precision: number; recall: number } {
  let [right, named, present] = [0, 0, 0];
  for (const { conditions, estimate } of patients) {
    const claims = topConditions(estimate, k).filter((condition) => estimate[condition] >= 0.5);
    right += claims.filter((condition) => conditions.includes(condition)).length;
    named += claims.length;
    present += conditions.length;
  }
  return { precision: named && right / named, recall: present && right / present };
}

/** The standard expected calibration error: over ten bins, the weighted gap between mean probability and frequency. */
export function calibrationError(forecasts: readonly Forecast[]): number {
  const gaps = new Float64Array(BINS);
  for (const { probability, truth } of forecasts) gaps[binOf(probability)] += truth - probability;
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / forecasts.length;
}

/**
 * Equations 6.1 to 6.4 as printed, which put accuracy where the frequency belongs. A confident and right "absent" has
 * accuracy 1 at confidence 0, so a perfect model scores nearly 1.
 */
export function printedCalibrationError(forecasts: readonly Forecast[]): number {
  return calibrationError(
    forecasts.map(({ probability, truth }) => ({ probability, truth: probability >= 0.5 ? truth : 1 - truth })),
  );
}

/** Bin i holds (i/10, (i + 1)/10]; the first also holds 0. */
function binOf(probability: number): number {
  return Math.max(0, Math.ceil(probability * BINS) - 1);
}
