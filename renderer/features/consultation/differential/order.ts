import type { Candidate } from '../../../../core/consultation/assessment.ts';

/** The candidates, each in the place that it had in `held`. Newcomers take the places left free. */
export function holdOrder(held: readonly string[], candidates: readonly Candidate[]): Candidate[] {
  const newcomers = candidates.filter(({ id }) => !held.includes(id));
  const kept = held.flatMap((id) => candidates.find((candidate) => candidate.id === id) ?? newcomers.shift() ?? []);
  return [...kept, ...newcomers];
}

/** Percentage points gained since the last answer. */
export function movementOf({ id, probability }: Candidate, before: readonly Candidate[]): number | 'new' {
  if (before.length === 0) return 0;
  const was = before.find((candidate) => candidate.id === id);
  return was ? Math.round((probability - was.probability) * 100) : 'new';
}
