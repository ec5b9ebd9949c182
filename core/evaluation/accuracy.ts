import type { Candidate } from '../consultation/assessment.ts';

export interface Outcome {
  /** The place of the first right answer, from 1; undefined if the list has none. */
  readonly rank: number | undefined;
  /** The probability given to the first diagnosis. */
  readonly confidence: number;
}

export interface CalibrationBin {
  readonly from: number;
  readonly to: number;
  readonly cases: number;
  readonly confidence: number;
  readonly accuracy: number;
}

const BINS = 10;

/** An answer is right when its ICD-10 code starts with one of the prefixes. */
export function isRight({ icd10 }: Candidate, prefixes: readonly string[]): boolean {
  return prefixes.some((prefix) => icd10?.startsWith(prefix.toUpperCase()));
}

export function outcomeOf(differential: readonly Candidate[], prefixes: readonly string[]): Outcome {
  const index = differential.findIndex((candidate) => isRight(candidate, prefixes));
  return { rank: index < 0 ? undefined : index + 1, confidence: differential[0]?.probability ?? 0 };
}

export function topAccuracy(outcomes: readonly Outcome[], places: number): number {
  return outcomes.filter(({ rank }) => rank !== undefined && rank <= places).length / outcomes.length;
}

/** The bins, a tenth wide, that hold any case. */
export function calibrationBins(outcomes: readonly Outcome[]): CalibrationBin[] {
  const bins = Map.groupBy(outcomes, ({ confidence }) => Math.min(BINS - 1, Math.floor(confidence * BINS)));
  return [...bins]
    .sort(([a], [b]) => a - b)
    .map(([bin, members]) => ({
      from: bin / BINS,
      to: (bin + 1) / BINS,
      cases: members.length,
      confidence: members.reduce((sum, { confidence }) => sum + confidence, 0) / members.length,
      accuracy: topAccuracy(members, 1),
    }));
}

/** The expected calibration error of the first diagnosis: Σ over bins of (share of cases) × |confidence − accuracy|. */
export function calibrationError(outcomes: readonly Outcome[]): number {
  const gaps = calibrationBins(outcomes).map(
    ({ cases, confidence, accuracy }) => cases * Math.abs(confidence - accuracy),
  );
  return gaps.reduce((sum, gap) => sum + gap, 0) / outcomes.length;
}
