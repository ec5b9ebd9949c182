import { MAX_AGE, SEXES, type Sex } from '../core/knowledge/vocabulary.ts';

export function parseAge(text: string): number | undefined {
  const age = /^\d+([.,]\d+)?$/.test(text.trim()) ? Number(text.replace(',', '.')) : NaN;
  return age <= MAX_AGE ? age : undefined;
}

export function parseSex(text: string): Sex | undefined {
  const typed = text.trim().toLowerCase();
  return SEXES.find((sex) => sex === typed || sex[0] === typed);
}
