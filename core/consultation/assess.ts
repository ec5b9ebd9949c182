import type { Posteriors } from '../inference/problem.ts';
import { solve } from '../inference/solve.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { patientProblem, type PatientProblem } from '../knowledge/patient-problem.ts';
import type { Assessment, Preferences } from './assessment.ts';
import { DIFFERENTIAL_SIZE, explainingChances, rankConditions, toCandidate } from './differential.ts';

export function assess(model: Model, evidence: Evidence, preferences: Preferences = {}): Assessment {
  const problem = patientProblem(model, evidence);
  return assessmentFrom(model, evidence, problem, solve(problem), preferences);
}

/** The assessment that follows from one engine's posteriors, exact or estimated. */
export function assessmentFrom(
  model: Model,
  evidence: Evidence,
  problem: PatientProblem,
  posteriors: Posteriors,
  { dismissed = [] }: Preferences = {},
): Assessment {
  const chances = explainingChances(problem, posteriors);
  const differential = rankConditions(chances)
    .filter((condition) => !dismissed.includes(model.conditions[condition].id))
    .slice(0, DIFFERENTIAL_SIZE)
    .map((condition) => toCandidate(model, condition, chances, posteriors));
  return {
    engine: posteriors.engine,
    differential,
    pinned: [],
    dontMiss: [],
    alerts: [],
    unexplained: [],
    questions: [],
    settled: false,
  };
}
