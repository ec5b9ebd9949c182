import { memoize } from '../memo.ts';
import type { AgeCurve } from './schema.ts';

export const pointsOf = memoize((curve: AgeCurve): (readonly [age: number, value: number])[] =>
  Object.entries(curve)
    .map(([age, value]) => [Number(age), value] as const)
    .sort(([a], [b]) => a - b),
);

/** Straight lines between points in ascending order, and level beyond the ends. */
export function interpolate(points: readonly (readonly [number, number])[], x: number): number {
  const next = points.findIndex(([at]) => at >= x);
  if (next <= 0) return points[next === 0 ? 0 : points.length - 1][1];
  const [[x0, y0], [x1, y1]] = [points[next - 1], points[next]];
  // A weighted mean cannot round to below 0, as y0 + slope × distance can.
  const share = (x - x0) / (x1 - x0);
  return (1 - share) * y0 + share * y1;
}

export function valueAt(curve: AgeCurve, age: number): number {
  return interpolate(pointsOf(curve), age);
}

/** The value of the last step that starts at or before the age. */
export function stepAt(curve: AgeCurve, age: number): number {
  const points = pointsOf(curve);
  return (points.findLast(([from]) => from <= age) ?? points[0])[1];
}
