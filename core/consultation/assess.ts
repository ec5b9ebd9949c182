import type { Posteriors } from '../inference/problem.ts';
import { solve, type SolveOptions } from '../inference/solve.ts';
import type { Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { patientProblem, type PatientProblem } from '../knowledge/patient-problem.ts';
import { alertsOf } from '../questions/alerts.ts';
import { chooseQuestions } from '../questions/choose.ts';
import { dangersOf, raisedBy, rulingOut } from '../questions/dont-miss.ts';
import { Pricing } from '../questions/pricing.ts';
import { conditionsNamed, situationOf } from '../questions/situation.ts';
import { unexplainedBy } from '../questions/unexplained.ts';
import type { Assessment, Candidate, Preferences } from './assessment.ts';
import { DIFFERENTIAL_SIZE, rankConditions, toCandidate } from './differential.ts';

export function assess(
  model: Model,
  evidence: Evidence,
  preferences: Preferences = {},
  options: SolveOptions = {},
): Assessment {
  const problem = patientProblem(model, evidence);
  return assessmentFrom(model, evidence, problem, solve(problem, options), preferences);
}

/** The assessment that follows from one engine's posteriors, exact or estimated. */
export function assessmentFrom(
  model: Model,
  evidence: Evidence,
  problem: PatientProblem,
  posteriors: Posteriors,
  preferences: Preferences = {},
): Assessment {
  const situation = situationOf(model, evidence, problem, posteriors);
  const candidate = (condition: number): Candidate => toCandidate(model, condition, situation.chances, posteriors);
  const dismissed = conditionsNamed(model, preferences.dismissed);
  const ranked = rankConditions(situation.chances).filter((condition) => !dismissed.includes(condition));
  const leading = ranked.slice(0, DIFFERENTIAL_SIZE);
  const pinned = conditionsNamed(model, preferences.pinned).filter((condition) => !leading.includes(condition));
  const dangers = dangersOf(situation, ranked);
  const listed = [...new Set([...leading, ...pinned, ...dangers])];

  const pricing = new Pricing(situation, preferences.skipped, conditionsNamed(model, preferences.focus), dismissed);
  const ruleOuts = rulingOut(pricing, dangers, listed);
  return {
    engine: posteriors.engine,
    differential: leading.map(candidate),
    pinned: pinned.map(candidate),
    dontMiss: dangers.map((condition, place) => ({
      ...candidate(condition),
      raisedBy: raisedBy(situation, condition),
      question: ruleOuts[place],
    })),
    alerts: alertsOf(model, evidence, problem.states),
    unexplained: unexplainedBy(situation, listed),
    ...chooseQuestions(pricing, listed, preferences),
  };
}
