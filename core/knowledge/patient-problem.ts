import type { Causes, Problem } from '../inference/problem.ts';
import { knownStates, type Evidence, type States } from './evidence.ts';
import { familyEvidence, familyOf, toCauses } from './family.ts';
import type { Model } from './model.ts';
import { addPresentation } from './presenting.ts';
import { patientPriors } from './prior.ts';
import { riskMultipliers } from './risk.ts';
import { addTimeCourse } from './time-course.ts';
import type { TreeNode } from './tree.ts';

export interface PatientProblem extends Problem {
  /** Stated and implied. */
  readonly states: States;
  /** Log-odds from age, sex and risk factors alone. */
  readonly priorLogOdds: Float64Array;
}

/** Reduces a consultation's evidence to a two-layer problem, with one present finding for each present root. */
export function patientProblem(model: Model, evidence: Evidence): PatientProblem {
  const states = knownStates(model, evidence.answers);

  const priorLogOdds = patientPriors(model, evidence).map((prior) => Math.log(prior) - Math.log1p(-prior));
  for (const root of touchedRoots(model.riskFactors, states)) {
    multiplyOdds(priorLogOdds, model.conditionsOfRoot.get(root) ?? [], riskMultipliers(model, root, states));
  }

  // A note is about one problem, and mentions few of the others that the patient has. Scaling all odds down while
  // requiring one condition leaves the first condition's prior as it is, and discounts each further one.
  const discount = model.knowledge.population?.furtherCondition;
  const logOdds = priorLogOdds.map((prior) => prior + Math.log(discount ?? 1));
  const present: Causes[] = [];
  for (const root of touchedRoots(model.findings, states)) {
    const family = familyOf(model, root);
    const { spared, strengths } = familyEvidence(family, states);
    multiplyOdds(logOdds, family.conditions, spared);
    if (strengths) present.push(toCauses(root.id, family, strengths));
  }
  const courses = evidence.courses.filter(({ finding }) => states.get(finding) === 'present');
  addTimeCourse(model, courses, logOdds);
  if (discount !== undefined) addPresentation(model, evidence.presenting ?? [], logOdds);

  return { logOdds, present, atLeastOne: discount !== undefined, states, priorLogOdds };
}

function touchedRoots<N extends TreeNode>(nodes: ReadonlyMap<string, N>, states: States): Set<N['root']> {
  return new Set(states.keys().flatMap((id) => (nodes.has(id) ? [(nodes.get(id) as N).root] : [])));
}

function multiplyOdds(logOdds: Float64Array, conditions: ArrayLike<number>, factors: Float64Array): void {
  for (let slot = 0; slot < conditions.length; slot++) logOdds[conditions[slot]] += Math.log(factors[slot]);
}
