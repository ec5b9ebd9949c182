import { memoize } from '../memo.ts';
import type { AgeCurve } from './schema.ts';

export const pointsOf = memoize((curve: AgeCurve): (readonly [age: number, value: number])[] =>
  Object.entries(curve)
    .map(([age, value]) => [Number(age), value] as const)
    .sort(([a], [b]) => a - b),
);

/** Straight lines between points in ascending order, and level beyond the ends. */
export function interpolate(points: readonly (readonly [number, number])[], x: number): number {
  let next = 0;
  while (next < points.length && points[next][0] < x) next++;
  if (next === 0 || next === points.length) return points[Math.max(0, next - 1)][1];
  const below = points[next - 1];
  const above = points[next];
  // A weighted mean cannot round to below 0, as start + slope × distance can.
  const share = (x - below[0]) / (above[0] - below[0]);
  return (1 - share) * below[1] + share * above[1];
}

export function valueAt(curve: AgeCurve, age: number): number {
  return interpolate(pointsOf(curve), age);
}

/** The value of the last step that starts at or before the age. */
export function stepAt(curve: AgeCurve, age: number): number {
  const points = pointsOf(curve);
  return (points.findLast(([from]) => from <= age) ?? points[0])[1];
}
