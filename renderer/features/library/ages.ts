import { pointsOf } from '../../../core/knowledge/age-curve.ts';
import type { AgeCurve } from '../../../core/knowledge/schema.ts';
import { formatAge } from '../../../core/wording.ts';

/** Where a condition's age curve is highest. The curve carries on level past its last point. */
export function describeAges(curve: AgeCurve): string {
  const points = pointsOf(curve);
  const peak = Math.max(...points.map(([, rate]) => rate));
  const highest = points.filter(([, rate]) => rate === peak);
  if (highest.length === points.length) return 'Any';
  const [first] = highest[0];
  if (highest[0] === points.at(-1)) return `Commonest from ${formatAge(first)} on`;
  return `Commonest at ${first === 0 ? 'birth' : `about ${formatAge(first)}`}`;
}
