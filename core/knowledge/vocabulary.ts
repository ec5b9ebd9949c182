export const SEXES = ['female', 'male'] as const;
export type Sex = (typeof SEXES)[number];

/** Most urgent first. */
export const URGENCIES = ['emergency', 'same-day', 'urgent-referral', 'routine', 'self-care'] as const;
export type Urgency = (typeof URGENCIES)[number];

export const FINDING_KINDS = ['history', 'examination', 'bedside', 'laboratory', 'imaging'] as const;
export type FindingKind = (typeof FINDING_KINDS)[number];

export const RISK_CATEGORIES = [
  'condition',
  'procedure',
  'drug',
  'habit',
  'exposure',
  'travel',
  'origin',
  'family',
  'reproductive',
  'social',
] as const;

export const DURATION_BANDS = ['hours', 'days', 'weeks', 'months', 'years'] as const;
export type DurationBand = (typeof DURATION_BANDS)[number];

/** The length, in days, that stands for each band. */
export const TYPICAL_DAYS: Record<DurationBand, number> = { hours: 0.25, days: 3, weeks: 14, months: 100, years: 1000 };

export const MAX_AGE = 120;
