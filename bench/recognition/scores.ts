import {
  calibrationError,
  largestError,
  meanKl,
  topConditions,
  topSimilarity,
} from '../../core/recognition/metrics.ts';
import { mean, quantile } from '../support/statistics.ts';

export interface Comparison {
  readonly exact: Float64Array;
  readonly estimate: Float64Array;
}

/** Means over the cases. The calibration error takes the exact posterior as the frequency to be met. */
export function scoresAgainstExact(cases: readonly Comparison[]): Record<string, number> {
  const similarities = cases.map(({ exact, estimate }) => topSimilarity(exact, estimate));
  const errors = cases.map(({ exact, estimate }) => largestError(exact, estimate));
  const forecasts = cases.flatMap(({ exact, estimate }) =>
    topConditions(estimate).map((condition) => ({ probability: estimate[condition], truth: exact[condition] })),
  );
  return {
    TK1: mean(similarities.map(({ tk1 }) => tk1)),
    TK2: mean(similarities.map(({ tk2 }) => tk2)),
    TK3: mean(similarities.map(({ tk3 }) => tk3)),
    TK4: mean(similarities.map(({ tk4 }) => tk4)),
    'KL, bits': mean(cases.map(({ exact, estimate }) => meanKl(exact, estimate))),
    'Largest error': mean(errors),
    'Its 95th percentile': quantile(errors, 0.95),
    'Top-ten calibration': calibrationError(forecasts),
  };
}
