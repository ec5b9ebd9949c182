import { explainingChances } from '../consultation/differential.ts';
import type { Posteriors } from '../inference/problem.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { PatientProblem } from '../knowledge/patient-problem.ts';

/** One state of a consultation, solved. */
export interface Situation {
  readonly model: Model;
  readonly evidence: Evidence;
  readonly problem: PatientProblem;
  readonly posteriors: Posteriors;
  /** For each condition, the chance that it explains the complaint. */
  readonly chances: Float64Array;
}

export function situationOf(
  model: Model,
  evidence: Evidence,
  problem: PatientProblem,
  posteriors: Posteriors,
): Situation {
  return { model, evidence, problem, posteriors, chances: explainingChances(problem, posteriors) };
}

/** Ids that the knowledge lacks are passed over, as a consultation may be continued on other knowledge. */
export function conditionsNamed(model: Model, ids: readonly string[] = []): number[] {
  return [...new Set(ids)].flatMap((id) => model.conditionIndex.get(id) ?? []);
}
