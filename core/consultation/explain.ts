import { InputError } from '../errors.ts';
import { solve, type SolveOptions } from '../inference/solve.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { patientProblem } from '../knowledge/patient-problem.ts';
import { patientPriors } from '../knowledge/prior.ts';
import { checklistFor } from '../questions/checklist.ts';
import { situationOf } from '../questions/situation.ts';
import type { Explanation, Preferences } from './assessment.ts';
import { contributionsTo } from './contributions.ts';
import { toCandidate } from './differential.ts';

/** Why a condition stands where it does, whether or not it is on the list. */
export function explain(
  model: Model,
  evidence: Evidence,
  conditionId: string,
  preferences: Preferences = {},
  options: Pick<SolveOptions, 'isCancelled'> = {},
): Explanation {
  const condition = model.conditionIndex.get(conditionId);
  if (condition === undefined) throw new InputError(`The knowledge has no condition "${conditionId}"`);
  const problem = patientProblem(model, evidence);
  const situation = situationOf(model, evidence, problem, solve(problem, options));
  const { chances, posteriors } = situation;
  const isAhead = (chance: number, other: number): boolean =>
    (chance > chances[condition] || (chance === chances[condition] && other < condition)) &&
    !preferences.dismissed?.includes(model.conditions[other].id);
  return {
    ...toCandidate(model, condition, chances, posteriors),
    rank: 1 + chances.filter(isAhead).length,
    prior: patientPriors(model, evidence)[condition],
    confirm: model.conditions[condition].confirm,
    contributions: contributionsTo(situation, condition, options),
    checklist: checklistFor(situation, condition, preferences.skipped),
  };
}
