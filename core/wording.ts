import type { Alert } from './consultation/assessment.ts';
import { pointsOf } from './knowledge/age-curve.ts';
import type { Course, Patient } from './knowledge/evidence.ts';
import type { AgeCurve } from './knowledge/schema.ts';
import { MAX_AGE, type Urgency } from './knowledge/vocabulary.ts';

export const URGENCY_LABELS: Record<Urgency, string> = {
  emergency: 'Emergency',
  'same-day': 'Same day',
  'urgent-referral': 'Urgent referral',
  routine: 'Routine',
  'self-care': 'Self-care',
};

/** Never "0%" or "100%": no diagnosis is ruled in or out by a model. */
export function formatProbability(probability: number): string {
  if (probability < 0.001) return '<0.1%';
  if (probability >= 0.995) return '>99%';
  return `${(probability * 100).toFixed(probability < 0.0095 ? 1 : 0)}%`;
}

const UNITS = [
  { name: 'year', days: 365.25, from: 2 },
  { name: 'month', days: 365.25 / 12, from: 3 },
  { name: 'week', days: 7, from: 2 },
  { name: 'day', days: 1, from: 1 },
  { name: 'hour', days: 1 / 24, from: 1 },
  { name: 'minute', days: 1 / 1440, from: 0 },
];

export function formatDays(days: number, round: (count: number) => number = Math.round): string {
  // "2/12" must not come back as nine weeks.
  if (days >= 60 && days <= 61) return '2 months';
  const unit = UNITS.find((each) => days / each.days + 0.02 >= each.from) ?? UNITS[0];
  const count = Math.max(1, round(days / unit.days + 0.02));
  return `${count} ${unit.name}${count === 1 ? '' : 's'}`;
}

export function formatAge(age: number): string {
  if (age === 0) return 'under 1 year';
  return age === 1 ? '1 year' : formatDays(age * 365.25, Math.floor);
}

/** Years, from "24", "18 months", "6w" or "3/52". Undefined if the text is no age. */
export function parseAge(text: string): number | undefined {
  const typed = text.trim().toLowerCase();
  if (typed === formatAge(0)) return 0;
  const [, count, written] = /^(\d+(?:[.,]\d+)?) ?([a-z]*|\/\d+)$/.exec(typed) ?? [];
  if (count === undefined) return undefined;
  const name = AGE_SHORTHAND.get(written) ?? written.replace(/(?<=.)s$/, '');
  const unit = UNITS.find((each) => each.name.startsWith(name));
  const age = unit && (Number(count.replace(',', '.')) * unit.days) / 365.25;
  return age !== undefined && age <= MAX_AGE ? age : undefined;
}

const AGE_SHORTHAND = new Map(
  Object.entries({ '/7': 'day', '/52': 'week', '/12': 'month', yr: 'year', yrs: 'year', wk: 'week', wks: 'week' }),
);

/** "1 in 250", to two figures, for a chance too small to read as a percentage. */
export function formatRarity(chance: number): string {
  if (chance < 1e-6) return 'under 1 in a million';
  return chance >= 0.1
    ? formatProbability(chance)
    : `1 in ${Number((1 / chance).toPrecision(2)).toLocaleString('en-GB')}`;
}

/** A change in the odds: "×4.5", "÷12". */
export function formatRatio(ratio: number): string {
  const size = Math.max(ratio, 1 / ratio);
  const figure = size >= 1000 ? '1000+' : Number(size.toPrecision(2));
  return `${ratio >= 1 || figure === 1 ? '×' : '÷'}${figure}`;
}

/** "Female, 24 years"; empty if nothing is known. */
export function formatPatient({ age, sex }: Patient): string {
  return [sex && (sex === 'female' ? 'Female' : 'Male'), age !== null && formatAge(age)].filter(Boolean).join(', ');
}

/** "3 days, sudden onset". */
export function formatCourse({ days, sudden, episodic }: Course): string {
  return [
    days !== undefined && formatDays(days),
    sudden !== undefined && (sudden ? 'sudden onset' : 'gradual onset'),
    episodic !== undefined && (episodic ? 'comes and goes' : 'constant'),
  ]
    .filter(Boolean)
    .join(', ');
}

/** What set an alert off, where its name does not already say. */
export function causesOfAlert({ name, causes }: Alert): string[] {
  return causes.map((cause) => cause.name).filter((cause) => cause !== name);
}

/** Where a condition's age curve is highest. The curve carries on level past its last point. */
export function formatAges(curve: AgeCurve): string {
  const points = pointsOf(curve);
  const peak = Math.max(...points.map(([, rate]) => rate));
  const highest = points.filter(([, rate]) => rate === peak);
  if (highest.length === points.length) return 'Any';
  const [first] = highest[0];
  if (highest[0] === points.at(-1)) return `Commonest from ${formatAge(first)} on`;
  return `Commonest at ${first === 0 ? 'birth' : `about ${formatAge(first)}`}`;
}
