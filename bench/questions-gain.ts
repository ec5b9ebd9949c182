// The first question and its gain against brute force, on small random networks.
// node bench/questions-gain.ts
import { toProblem } from '../core/inference/network.ts';
import { solve } from '../core/inference/solve.ts';
import { bestQuestions } from '../core/questions/network-questions.ts';
import { exactGains, smallCase, type SmallCase } from './questions/brute-force.ts';
import { mean } from './support/statistics.ts';
import { printTable } from './support/table.ts';

/** The sets of up to 12 conditions are listed; those of more are drawn. */
const ROWS = [
  { size: 6, cases: 400 },
  { size: 12, cases: 400 },
  { size: 15, cases: 200 },
];

function compare(each: SmallCase): { share: number; error: number } {
  const problem = toProblem(each.network, each.present, each.absent);
  const [first] = bestQuestions(each.network, problem, solve(problem), new Set([...each.present, ...each.absent]), 1);
  const gains = exactGains(each);
  const exact = gains.get(first.finding) ?? 0;
  return { share: exact / Math.max(...gains.values()), error: Math.abs(first.gain - exact) };
}

printTable(
  ROWS.map(({ size, cases }) => {
    const results = Array.from({ length: cases }, (_, seed) => compare(smallCase(seed, size)));
    return {
      Conditions: size,
      Cases: cases,
      'Least share of the best gain, %': 100 * Math.min(...results.map(({ share }) => share)),
      'Mean error, bits': mean(results.map(({ error }) => error)),
      'Largest error, bits': Math.max(...results.map(({ error }) => error)),
    };
  }),
);
