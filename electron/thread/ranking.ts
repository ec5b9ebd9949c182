import type { Assessment, Preferences } from '../../core/consultation/assessment.ts';
import {
  DIFFERENTIAL_SIZE,
  explainingChances,
  rankConditions,
  toCandidate,
} from '../../core/consultation/differential.ts';
import type { Posteriors, Problem } from '../../core/inference/problem.ts';
import type { Model } from '../../core/knowledge/model.ts';

/** The part of an assessment that needs only the posteriors, and so can be shown ahead of the questions. */
export type Ranking = Pick<Assessment, 'engine' | 'differential'>;

export function rankingOf(
  model: Model,
  problem: Problem,
  posteriors: Posteriors,
  { dismissed = [] }: Preferences,
): Ranking {
  const chances = explainingChances(problem, posteriors);
  const differential = rankConditions(chances)
    .filter((condition) => !dismissed.includes(model.conditions[condition].id))
    .slice(0, DIFFERENTIAL_SIZE)
    .map((condition) => toCandidate(model, condition, chances, posteriors));
  return { engine: posteriors.engine, differential };
}
