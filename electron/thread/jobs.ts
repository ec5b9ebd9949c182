import { assessmentFrom } from '../../core/consultation/assess.ts';
import type { Assessment, Preferences, Simplex } from '../../core/consultation/assessment.ts';
import { explain } from '../../core/consultation/explain.ts';
import { trajectory } from '../../core/consultation/trajectory.ts';
import { pollFor } from '../../core/inference/cancellation.ts';
import type { Posteriors } from '../../core/inference/problem.ts';
import { solve } from '../../core/inference/solve.ts';
import type { Evidence } from '../../core/knowledge/evidence.ts';
import type { Model } from '../../core/knowledge/model.ts';
import { patientProblem } from '../../core/knowledge/patient-problem.ts';
import { search, type Searchable } from '../../core/knowledge/search.ts';
import { simplexPath } from '../../core/questions/simplex-path.ts';
import { rankingOf, type Ranking } from './ranking.ts';

/** What an assessment sends ahead: the sampler's figures so far, or the list while the questions are chosen. */
export type Interim = { readonly sampled: Assessment } | { readonly ranking: Ranking };

export interface Context {
  readonly model: Model;
  readonly isCancelled: () => boolean;
  readonly onInterim: (interim: Interim) => void;
}

/** All that an assessment depends on, apart from the knowledge. */
export interface Case {
  readonly evidence: Evidence;
  readonly preferences: Preferences;
}

/** The sampler refines faster than anyone can read. */
const MS_BETWEEN_ESTIMATES = 250;

function assess(context: Context, { evidence, preferences, start }: Case & { start?: Float64Array }): Assessment {
  const { model, isCancelled } = context;
  const problem = patientProblem(model, evidence);
  const toAssessment = (posteriors: Posteriors): Assessment =>
    assessmentFrom(model, evidence, problem, posteriors, preferences);
  let due = 0;
  const onEstimate = (estimate: Posteriors): void => {
    if (performance.now() < due) return;
    context.onInterim({ sampled: toAssessment(estimate) });
    due = performance.now() + MS_BETWEEN_ESTIMATES;
  };
  const posteriors = solve(problem, { isCancelled, onEstimate, start });
  context.onInterim({ ranking: rankingOf(model, problem, posteriors, preferences) });
  pollFor(isCancelled)();
  return toAssessment(posteriors);
}

/** A job about a case is not begun once the case has changed. */
function aboutCase<Request, Result>(job: (context: Context, request: Request) => Result): typeof job {
  return (context, request) => {
    pollFor(context.isCancelled)();
    return job(context, request);
  };
}

/** The work that is too slow for the main process. Requests and results are plain data. */
export const jobs = {
  assess: aboutCase(assess),
  explain: aboutCase(({ model, isCancelled }, { evidence, preferences, condition }: Case & { condition: string }) =>
    explain(model, evidence, condition, preferences, { isCancelled }),
  ),
  trajectory: aboutCase(({ model, isCancelled }, { evidence }: Case) => trajectory(model, evidence, { isCancelled })),
  simplexPath: aboutCase(({ model }, { evidence, simplex }: Case & { simplex: Simplex }) =>
    simplexPath(model, evidence, simplex),
  ),
  search: ({ model }: Context, { of, text, limit }: { of: Searchable; text: string; limit: number }) =>
    search(model, of, text, limit),
};

export type JobName = keyof typeof jobs;
export type JobRequest<Name extends JobName> = Parameters<(typeof jobs)[Name]>[1];
export type JobResult<Name extends JobName> = ReturnType<(typeof jobs)[Name]>;
