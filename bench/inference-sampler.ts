// The sampler, forced on cases with 20 to 25 present findings, against their exact answers.
// node bench/inference-sampler.ts [NETWORK.json ...]
import { toProblem } from '../core/inference/network.ts';
import { solve } from '../core/inference/solve.ts';
import { warmUp } from '../core/inference/warm-up.ts';
import { createRandom } from '../core/random.ts';
import { drawCases, namedNetworks } from './inference-cases.ts';
import { largestDifference, mean, processorTimed, quantile } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const SIZES = [20, 21, 22, 23, 24, 25];
const CASES_OF_EACH_SIZE = 5;

const random = createRandom(12);
warmUp();

printTable(
  namedNetworks(process.argv.slice(2)).map(([name, network]) => {
    console.error(name);
    const cases = SIZES.flatMap((size) => drawCases(network, random, size, CASES_OF_EACH_SIZE));
    const outcomes = cases.flatMap(({ present, absent }) => {
      const problem = toProblem(network, present, absent);
      const { engine, probabilities: truth } = solve(problem);
      if (engine !== 'exact') return [];
      const { result, ms } = processorTimed(() => solve(problem, { engine: 'sampler' }));
      const { probabilities, margins = [] } = result;
      const linked = new Set(problem.present.flatMap(({ conditions }) => [...conditions]));
      const covers = [...linked]
        .sort((a, b) => probabilities[b] - probabilities[a])
        .map((condition) => Number(Math.abs(probabilities[condition] - truth[condition]) <= margins[condition]));
      return [{ ms, covers, error: largestDifference(probabilities, truth) }];
    });
    const errors = outcomes.map(({ error }) => error);
    return {
      Network: name,
      Cases: outcomes.length,
      'Longest, ms': Math.max(...outcomes.map(({ ms }) => ms)),
      'Within 0.02, %': 100 * mean(errors.map((error) => Number(error <= 0.02))),
      'Largest error, 90th percentile': quantile(errors, 0.9),
      'Margins that cover, top ten, %': 100 * mean(outcomes.flatMap(({ covers }) => covers.slice(0, 10))),
      'All linked conditions, %': 100 * mean(outcomes.flatMap(({ covers }) => covers)),
    };
  }),
);
