import { toProblem, type Network } from '../inference/network.ts';
import { solve } from '../inference/solve.ts';
import { bestQuestions } from './network-questions.ts';

export interface Interviewee {
  /** By index. */
  readonly condition: number;
  /** The finding that the patient volunteers. */
  readonly first: string;
  /** The findings to which the patient says yes. */
  readonly present: ReadonlySet<string>;
}

export interface Interview {
  readonly asked: readonly string[];
  /** The true condition's place by posterior, from 1: before any question, then after each. */
  readonly ranks: readonly number[];
}

/** Asks the question of greatest gain, again and again, until `count` are asked or none is left. */
export function interview(network: Network, { condition, first, present }: Interviewee, count: number): Interview {
  const [yes, no, asked, ranks]: [string[], string[], string[], number[]] = [[first], [], [], []];
  for (;;) {
    const problem = toProblem(network, yes, no);
    const posteriors = solve(problem);
    ranks.push(rankOf(posteriors.probabilities, condition));
    const [best] = bestQuestions(
      network,
      problem,
      posteriors,
      new Set([first, ...asked]),
      asked.length < count ? 1 : 0,
    );
    if (!best) return { asked, ranks };
    asked.push(best.finding);
    (present.has(best.finding) ? yes : no).push(best.finding);
  }
}

/** A condition's place, from 1. Equals stand in the order of the knowledge, as they do on the list. */
export function rankOf(values: Float64Array, condition: number): number {
  const own = values[condition];
  return 1 + values.filter((value, other) => value > own || (value === own && other < condition)).length;
}
