import type { Rate } from '../../../core/knowledge/corrections/schema.ts';

export interface Scale {
  readonly unit: string;
  /** What a stored figure is multiplied by to be shown. */
  readonly times: number;
  readonly least: number;
  readonly most: number;
}

export const PERCENT: Scale = { unit: '%', times: 100, least: 0, most: 100 };
export const RATIO: Scale = { unit: '×', times: 1, least: 0.001, most: 10_000 };
const RATE: Scale = { unit: '', times: 1, least: 0.00001, most: 100_000 };

export const BASES = {
  incidence: { label: 'New cases a year, per 100,000', scale: RATE },
  prevalence: { label: 'People who have it, per 100,000', scale: RATE },
  prior: { label: 'Share of consultations', scale: PERCENT },
};
export type Basis = keyof typeof BASES;

export function toRate(basis: Basis, value: number): Rate {
  return { [basis]: value } as Rate;
}

/** Rounding to 12 digits hides what floating point adds: 0.07 × 100 is 7.000000000000001. */
const tidy = (value: number): number => Number(value.toPrecision(12));

export function showFigure(value: number | undefined, { times }: Scale): string {
  return value === undefined ? '' : String(tidy(value * times));
}

/** Takes a decimal comma, but not one that could mark thousands. Undefined if it is no figure on this scale. */
export function readFigure(text: string, { times, least, most }: Scale): number | undefined {
  const digits = text.replace(/[%×\s]/g, '');
  if (!/^\d*[.,]?\d+(e-?\d+)?$/.test(digits) || /^[1-9]\d*,\d{3}$/.test(digits)) return undefined;
  const value = Number(digits.replace(',', '.'));
  return value >= least && value <= most ? tidy(value / times) : undefined;
}
