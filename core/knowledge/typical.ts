import { pointsOf } from './age-curve.ts';
import { appliesTo, type Answer, type Evidence, type Patient } from './evidence.ts';
import type { Model } from './model.ts';
import type { Condition } from './schema.ts';
import { DURATION_BANDS, TYPICAL_DAYS } from './vocabulary.ts';

const TYPICAL = { strength: 0.5, fewest: 5, most: 12, oddsRatio: 20, oldest: 80 };
const ADULT_AGE = 40;

/** The sex that has a condition most, at the age at which it is commonest. */
export function typicalPatient({ age, female = 0.5 }: Condition): Patient {
  const peak = age && pointsOf(age).reduce((best, point) => (point[1] > best[1] ? point : best))[0];
  // An age of exactly 0 stands for the whole first year.
  return { age: Math.max(0.01, Math.min(peak ?? ADULT_AGE, TYPICAL.oldest)), sex: female >= 0.5 ? 'female' : 'male' };
}

/** The findings that most patients with a condition have, its usual duration, and any risk factor that it all but needs. */
export function typicalPresentation(model: Model, index: number): Evidence {
  const condition = model.conditions[index];
  const patient = typicalPatient(condition);
  const strongestFirst = (figures: Record<string, number> = {}): [string, number][] =>
    Object.entries(figures)
      .filter(([id]) => appliesTo({ sex: model.observables.get(id)?.entry.sex }, patient))
      .sort(([, a], [, b]) => b - a);

  const findings = strongestFirst(condition.links)
    .filter(([, strength], place) => strength >= TYPICAL.strength || place < TYPICAL.fewest)
    .map(([id]) => id);
  const roots = [...new Set(findings.map((id) => model.findings.get(id)?.root))].slice(0, TYPICAL.most);
  const risks = strongestFirst(condition.risks).filter(([, ratio], place) => place === 0 && ratio >= TYPICAL.oddsRatio);
  const present = [
    ...findings.filter((id) => roots.includes(model.findings.get(id)?.root)),
    ...risks.map(([id]) => id),
  ];

  const { duration } = condition;
  const band =
    duration && DURATION_BANDS.reduce((best, each) => ((duration[each] ?? 0) > (duration[best] ?? 0) ? each : best));
  return {
    ...patient,
    answers: present.map((id): Answer => ({ id, state: 'present' })),
    courses: band && findings.length > 0 ? [{ finding: findings[0], days: TYPICAL_DAYS[band] }] : [],
  };
}
