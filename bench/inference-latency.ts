// What the window waits for: the first answer, the final one, explanations and a cancellation.
// node bench/inference-latency.ts [NETWORK.json ...]
import { logOddsUnder } from '../core/inference/explain.ts';
import { toProblem } from '../core/inference/network.ts';
import type { Problem } from '../core/inference/problem.ts';
import { solve } from '../core/inference/solve.ts';
import { warmUp } from '../core/inference/warm-up.ts';
import { createRandom } from '../core/random.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { drawCases, namedNetworks } from './inference-cases.ts';
import { knowledgeCases } from './recognition/cases.ts';
import { mean, processorTimed, quantile, startStopwatch } from './support/statistics.ts';
import { type Cell, printTable } from './support/table.ts';

const CASES = 100;
const HUGE_CASES = 5;
const EXPLAINED_CASES = 10;

function rowOf(name: string, problems: readonly Problem[]): Record<string, Cell> {
  console.error(name);
  const outcomes = problems.map((problem) => {
    const read = startStopwatch();
    let first: number | undefined;
    const { engine, probabilities } = solve(problem, { onEstimate: () => (first ??= read()) });
    const last = read();
    return { problem, probabilities, first: first ?? last, last, isExact: engine === 'exact' };
  });
  const explanations = outcomes.slice(0, EXPLAINED_CASES).map(({ problem, probabilities }) => {
    const variants = problem.present.map((_, finding) => ({
      ...problem,
      present: problem.present.toSpliced(finding, 1),
    }));
    const top = [...probabilities.keys()].sort((a, b) => probabilities[b] - probabilities[a]).slice(0, 10);
    return processorTimed(() => logOddsUnder(problem, variants, top)).ms;
  });
  const slowest = outcomes.toSorted((a, b) => b.last - a.last).slice(0, 3);
  return {
    Cases: name,
    'First answer, 95th percentile': quantile(
      outcomes.map(({ first }) => first),
      0.95,
    ),
    'Final answer, median': quantile(
      outcomes.map(({ last }) => last),
      0.5,
    ),
    'Final answer, 95th percentile': quantile(
      outcomes.map(({ last }) => last),
      0.95,
    ),
    'Exact within 1 s, %': 100 * mean(outcomes.map(({ last, isExact }) => Number(isExact && last <= 1000))),
    'Explaining the top ten, median': quantile(explanations, 0.5),
    'Longest wait to cancel': Math.max(...slowest.map(({ problem }) => longestPollGap(problem))),
  };
}

function longestPollGap(problem: Problem): number {
  let [read, longest] = [startStopwatch(), 0];
  function isCancelled(): boolean {
    longest = Math.max(longest, read());
    read = startStopwatch();
    return false;
  }
  solve(problem, { isCancelled, onEstimate: () => {} });
  isCancelled();
  return longest;
}

const runtimeMb = Math.round(process.memoryUsage().rss / 2 ** 20);
const random = createRandom(3);
const consultation = knowledgeCases(loadBundledModel());
const consultations = Array.from({ length: CASES }, () => consultation(random, 20)).flatMap((problems) =>
  problems.slice(-1).map((problem) => ({ ...problem, atLeastOne: true })),
);
warmUp();

console.log('Times in ms\n');
printTable([
  rowOf('bundled, 20 complaints with their details', consultations),
  ...namedNetworks(process.argv.slice(2)).flatMap(([name, network]) =>
    [20, 100].map((size) => {
      const cases = drawCases(network, random, size, size === 20 ? CASES : HUGE_CASES);
      return rowOf(
        `${name}, ${size} findings`,
        cases.map(({ present, absent }) => toProblem(network, present, absent)),
      );
    }),
  ),
]);
console.log(
  `Most memory that this process held: ${Math.round(process.resourceUsage().maxRSS / 1024)} MB, ${runtimeMb} MB at its start`,
);
