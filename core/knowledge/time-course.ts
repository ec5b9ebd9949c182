import { memoize } from '../memo.ts';
import { interpolate } from './age-curve.ts';
import type { Course } from './evidence.ts';
import { familyOf } from './family.ts';
import type { Model } from './model.ts';
import type { Condition, Population } from './schema.ts';
import { DURATION_BANDS, TYPICAL_DAYS } from './vocabulary.ts';

/** The share of cases that run no typical course, or whose course is misreported. It bounds each ratio below. */
const ATYPICAL = { duration: 0.04, onset: 0.2 };

type Durations = Population['duration'];

/** The share of cases in each band, over the logarithm of the band's typical length. */
const durationCurve = memoize((durations: Durations): [number, number][] => {
  const total = DURATION_BANDS.reduce((sum, band) => sum + (durations[band] ?? 0), 0);
  return DURATION_BANDS.map((band) => [Math.log(TYPICAL_DAYS[band]), (durations[band] ?? 0) / total]);
});

/** The share of cases in the band of this length. It runs smoothly between bands, so six days are much like eight. */
export function durationShare(durations: Durations, days: number): number {
  return interpolate(durationCurve(durations), Math.log(days));
}

/** P(course | condition) / P(course), for each aspect of the course that is known. */
const ASPECTS: readonly ((condition: Condition, usual: Population, course: Course) => number | undefined)[] = [
  ({ duration }, usual, { days }) =>
    days === undefined || !duration
      ? undefined
      : blend(durationShare(duration, days) / durationShare(usual.duration, days), ATYPICAL.duration),
  ({ sudden }, usual, course) => binaryRatio(sudden, usual.sudden, course.sudden),
  ({ episodic }, usual, course) => binaryRatio(episodic, usual.episodic, course.episodic),
];

function binaryRatio(share: number | undefined, usual: number, seen: boolean | undefined): number | undefined {
  if (share === undefined || seen === undefined) return undefined;
  return blend(seen ? share / usual : (1 - share) / (1 - usual), ATYPICAL.onset);
}

function blend(ratio: number, atypical: number): number {
  return atypical + (1 - atypical) * ratio;
}

/**
 * Adds the time course of present complaints to the conditions' log-odds.
 *
 * A course bears on a condition only as far as the condition would be the complaint's cause: with strength s, leak b
 * and ratio r the factor is (r·s + (1 − s)·b) / (s + (1 − s)·b). An illness has one course, however many complaints
 * show it, so the factors are averaged (in logarithms, weighted by strength) and not multiplied.
 */
export function addTimeCourse(model: Model, courses: readonly Course[], logOdds: Float64Array): void {
  const usual = model.knowledge.population;
  if (!usual || courses.length === 0) return;
  for (const ratioOf of ASPECTS) {
    const [sums, weights] = [new Float64Array(logOdds.length), new Float64Array(logOdds.length)];
    for (const course of courses) {
      const finding = model.findings.get(course.finding);
      if (!finding) continue;
      const family = familyOf(model, finding);
      const strengths = family.strengths(finding);
      const leak = strengths[family.conditions.length];
      family.conditions.forEach((condition, slot) => {
        const strength = strengths[slot];
        const ratio = strength > 0 ? ratioOf(model.conditions[condition], usual, course) : undefined;
        if (ratio === undefined) return;
        const otherwise = (1 - strength) * leak;
        sums[condition] += strength * Math.log((ratio * strength + otherwise) / (strength + otherwise));
        weights[condition] += strength;
      });
    }
    weights.forEach((weight, condition) => weight > 0 && (logOdds[condition] += sums[condition] / weight));
  }
}
