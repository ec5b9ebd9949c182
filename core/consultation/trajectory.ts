import { solve, type SolveOptions } from '../inference/solve.ts';
import { observable, standingAnswers, withAnswers, type Evidence } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { patientProblem } from '../knowledge/patient-problem.ts';
import { memoize } from '../memo.ts';
import type { Named } from './assessment.ts';
import { explainingChances, rankConditions } from './differential.ts';

export interface Trajectory {
  /** The answer that each step adds. */
  readonly steps: string[];
  readonly series: (Named & { readonly probabilities: number[] })[];
}

const LEADERS = 5;
/** Conditions that led once and have since dropped out are shown too, up to this many in all. */
const MOST_SERIES = 7;
/** Answers before the last so many are drawn as one step. */
const MOST_STEPS = 30;

/** The steps of the last trajectory, by their evidence, so that one more answer costs one more solution. */
const lastSteps = memoize<Model, Map<string, Float64Array>>(() => new Map());

/** How the leading conditions moved, answer by answer. A time course counts from the step of its complaint. */
export function trajectory(
  model: Model,
  evidence: Evidence,
  options: Pick<SolveOptions, 'isCancelled'> = {},
): Trajectory {
  const answers = standingAnswers(model, evidence.answers).filter(({ state }) => state !== 'unknown');
  const firstComplaint = answers.findIndex(({ id, state }) => state === 'present' && model.findings.has(id));
  if (firstComplaint < 0) return { steps: [], series: [] };
  const first = Math.max(firstComplaint, answers.length - MOST_STEPS);

  const states = answers.slice(first).map((_, step) => withAnswers(evidence, answers.slice(0, first + step + 1)));
  const keys = states.map((state) => JSON.stringify(state));
  const solved = lastSteps(model);
  for (const key of solved.keys()) if (!keys.includes(key)) solved.delete(key);
  const history = states.map((state, step) => {
    let chances = solved.get(keys[step]);
    if (!chances) {
      const problem = patientProblem(model, state);
      solved.set(keys[step], (chances = explainingChances(problem, solve(problem, options))));
    }
    return chances;
  });

  const rankings = history.map(rankConditions).reverse();
  const shown = new Set([...rankings[0].slice(0, LEADERS), ...rankings.flatMap((ranking) => ranking.slice(0, 1))]);
  return {
    steps: answers.slice(first).map(({ id, state }, step) => {
      if (step === 0 && first > firstComplaint) return `First ${first + 1} answers`;
      const { name } = observable(model, id).entry;
      return state === 'present' ? name : `${name}: no`;
    }),
    series: [...shown].slice(0, MOST_SERIES).map((condition) => {
      const { id, name } = model.conditions[condition];
      return { id, name, probabilities: history.map((chances) => chances[condition]) };
    }),
  };
}
