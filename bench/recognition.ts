// The shipped network against the exact engine, on the bundled knowledge and on any network files given.
// Usage: node bench/recognition.ts [--cases 100] [--backend native|wasm] [--model FOLDER] [--no-bundled] [NETWORK.json…]
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { withAtLeastOne } from '../core/inference/at-least-one.ts';
import { pollFor } from '../core/inference/cancellation.ts';
import type { Problem } from '../core/inference/problem.ts';
import { estimates } from '../core/inference/sampler/sample.ts';
import { solve } from '../core/inference/solve.ts';
import { createRandom } from '../core/random.ts';
import { sigmoid } from '../core/recognition/probability.ts';
import { eachAlone, propagate } from '../core/recognition/shared-cell/propagation.ts';
import { read } from '../core/recognition/shared-cell/reading.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { readNetworkFile } from '../storage/network-file.ts';
import { loadRecognizer } from '../storage/recognition/load.ts';
import { type CaseMaker, knowledgeCases, networkCases } from './recognition/cases.ts';
import { scoresAgainstExact } from './recognition/scores.ts';
import { mean, quantile, timed } from './support/statistics.ts';
import { type Cell, printTable } from './support/table.ts';

const BANDS = [
  [1, 12],
  [15, 25],
];
const LOOPY_ROUNDS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  allowNegative: true,
  options: {
    cases: { type: 'string', default: '100' },
    backend: { type: 'string' },
    model: { type: 'string' },
    bundled: { type: 'boolean', default: true },
  },
});
const caseCount = z.coerce.number().int().positive().parse(values.cases);
const backend = z.enum(['native', 'wasm']).optional().parse(values.backend);
const recognizer = await loadRecognizer({ folder: values.model, backend });

const methods: Record<string, (last: Problem) => Float64Array> = {
  'Loopy belief propagation': (problem) =>
    propagate(problem, eachAlone(problem), { rounds: LOOPY_ROUNDS, contending: -Infinity }).logOdds.map(sigmoid),
  'Group messages alone': (problem) => read(problem).logOdds.map(sigmoid),
  "Sampler's first estimate": (problem) => firstSampled(problem),
  'The same, started by the network': (problem) => firstSampled(problem, recognizer.estimate(problem).probabilities),
  Network: (problem) => recognizer.estimate(problem).probabilities,
};

function firstSampled(problem: Problem, start?: Float64Array): Float64Array {
  const [first] = estimates(problem, pollFor(), start);
  return first.probabilities;
}

/** CPU time says more than the clock on a busy machine. */
function clocked(action: () => Float64Array): { result: Float64Array; ms: number; cpuMs: number } {
  const before = process.cpuUsage();
  const answer = timed(action);
  const { user, system } = process.cpuUsage(before);
  return { ...answer, cpuMs: (user + system) / 1000 };
}

function measure(name: string, makeCase: CaseMaker, [fewest, most]: number[]): Record<string, Cell>[] {
  const cases = Array.from({ length: caseCount }, (_, index) => {
    const problems = makeCase(createRandom(index), fewest + (index % (most - fewest + 1)));
    const last = withAtLeastOne(problems[problems.length - 1]);
    const { probabilities: exact, engine } = solve(last);
    const answers = Object.values(methods).map((method) => clocked(() => method(last)));
    recognizer.forget();
    for (const problem of problems.slice(0, -1)) recognizer.follow(problem);
    return {
      exact,
      engine,
      answers: [...answers, clocked(() => recognizer.follow(problems[problems.length - 1]).probabilities)],
    };
  });
  return [...Object.keys(methods), 'Network, answer by answer'].map((method, place) => {
    const times = cases.map(({ answers }) => answers[place].ms);
    return {
      Network: name,
      Present: `${fewest}–${most}`,
      'Sampled references': cases.filter(({ engine }) => engine !== 'exact').length,
      Method: method,
      ...scoresAgainstExact(cases.map(({ exact, answers }) => ({ exact, estimate: answers[place].result }))),
      'Mean CPU ms': mean(cases.map(({ answers }) => answers[place].cpuMs)),
      'Mean ms': mean(times),
      '95th percentile ms': quantile(times, 0.95),
    };
  });
}

const sources = positionals.map((path): [string, CaseMaker] => [
  basename(path, '.json'),
  networkCases(readNetworkFile(path)),
]);
if (values.bundled) sources.unshift(['bundled', knowledgeCases(loadBundledModel())]);
console.log(`${caseCount} consultations a row, on the ${recognizer.backend} back end\n`);
for (const [name, makeCase] of sources) printTable(BANDS.flatMap((band) => measure(name, makeCase, band)));
