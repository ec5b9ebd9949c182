// The exact engine beside textbook Quickscore, in time and error.
// node bench/inference.ts [--seed N] [--sizes 6,18] [--cases MOST] [--plot FILE.svg] [--given DIR] [NETWORK.json ...]
// With --given, the cases are not drawn: those of NETWORK.json are in DIR/NETWORK.jsonl.
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { pollFor } from '../core/inference/cancellation.ts';
import { planExact } from '../core/inference/exact.ts';
import { type Network, toProblem } from '../core/inference/network.ts';
import type { Engine, Posteriors } from '../core/inference/problem.ts';
import { solve } from '../core/inference/solve.ts';
import { runLogSweep } from '../core/inference/sweep/log-sweep.ts';
import { warmUp } from '../core/inference/warm-up.ts';
import { createRandom } from '../core/random.ts';
import { type Case, drawCases, namedNetworks, readCases } from './inference-cases.ts';
import { writePlot } from './support/plot.ts';
import { largestDifference, mean, median, processorTimed } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const SIZES = '1,3,6,9,12,15,18,21,25,30,35,40';
const HEADLINE_SIZE = 18;
const CHECKED_CASES = 3;

/** Up to this size a case takes microseconds, and one garbage collection decides a race. So each is also rerun. */
const SMALL_SIZE = 9;
const RERUNS = 5;

interface Outcome {
  readonly ms: number;
  readonly engine: Engine;
  readonly textbookMs?: number;
  /** By each engine's best rerun. */
  readonly losesReruns?: boolean;
  /** Against the same plan run on logarithms, where that fits. */
  readonly error?: number;
  /** Against the exact engine. */
  readonly textbookError?: number;
}

/** Each engine takes all the cases in one go, as `semeion infer` does, and each case once. */
function measure(network: Network, cases: readonly Case[]): Outcome[] {
  const run = (engine: 'auto' | 'textbook'): { result: Posteriors; ms: number }[] =>
    cases.map(({ present, absent }) => processorTimed(() => solve(toProblem(network, present, absent), { engine })));
  const own = run('auto');
  const textbook = cases[0].present.length <= HEADLINE_SIZE ? run('textbook') : [];
  const reruns = Array.from({ length: cases[0].present.length <= SMALL_SIZE ? RERUNS : 0 }, () => [
    run('auto'),
    run('textbook'),
  ]);
  const bestMs = (engine: number, index: number): number => Math.min(...reruns.map((both) => both[engine][index].ms));
  return own.map(({ result: { engine, probabilities }, ms }, index) => {
    const { present, absent } = cases[index];
    const plan =
      index < CHECKED_CASES && engine === 'exact' && planExact(toProblem(network, present, absent), pollFor());
    const check = plan && runLogSweep(plan, pollFor(), []);
    const outcome = { ms, engine, error: check ? largestDifference(probabilities, check.probabilities) : undefined };
    if (!textbook[index]) return outcome;
    const difference = largestDifference(probabilities, textbook[index].result.probabilities);
    const losesReruns = reruns.length > 0 ? bestMs(1, index) < bestMs(0, index) : undefined;
    return { ...outcome, losesReruns, textbookMs: textbook[index].ms, textbookError: difference <= 1 ? difference : 1 };
  });
}

function medianOf(outcomes: readonly Outcome[], value: (outcome: Outcome) => number | undefined): number | undefined {
  const values = outcomes.map(value).filter((one) => one !== undefined);
  return values.length > 0 ? median(values) : undefined;
}

const { values, positionals } = parseArgs({
  options: {
    seed: { type: 'string', default: '1' },
    sizes: { type: 'string', default: SIZES },
    cases: { type: 'string', default: 'Infinity' },
    plot: { type: 'string' },
    given: { type: 'string' },
  },
  allowPositionals: true,
});
const sizes = values.sizes.split(',').map(Number);
const networks = namedNetworks(positionals).slice(0, values.given ? positionals.length : undefined);
const random = createRandom(Number(values.seed));
warmUp();
warmUp('textbook');

function casesOf(name: string, network: Network, size: number): Case[] {
  if (values.given) {
    const cases = readCases(join(values.given, `${name}.jsonl`)).filter(({ present }) => present.length === size);
    if (cases.length === 0) throw new Error(`${name}.jsonl has no case with ${size} present findings`);
    return cases;
  }
  const count = size <= SMALL_SIZE ? 201 : size === HEADLINE_SIZE ? 51 : size < HEADLINE_SIZE ? 21 : 9;
  return drawCases(network, random, size, Math.min(count, Number(values.cases)));
}

const results = networks.map(([name, network]) => ({
  name,
  bySize: sizes.map((size) => {
    console.error(`${name}: ${size} present findings`);
    const cases = casesOf(name, network, size);
    return { size, outcomes: measure(network, cases) };
  }),
}));

function printBySize(title: string, cell: (outcomes: readonly Outcome[]) => number | string | undefined): void {
  console.log(`${title}\n`);
  printTable(
    results.map(({ name, bySize }) => {
      const cells = bySize.map(({ size, outcomes }) => [`${size} `, cell(outcomes)]);
      return { 'Present findings': name, ...Object.fromEntries(cells.filter(([, value]) => value !== undefined)) };
    }),
  );
}

printBySize('Median speed-up', (all) => medianOf(all, ({ ms, textbookMs }) => textbookMs && textbookMs / ms));
printBySize(
  'Cases in which the textbook engine was faster, %',
  (all) => all[0].textbookMs && (100 * all.filter(({ ms, textbookMs = ms }) => textbookMs < ms).length) / all.length,
);
printBySize(`The same, by the best of ${RERUNS} reruns, %`, (all) =>
  all[0].losesReruns === undefined ? undefined : 100 * mean(all.map(({ losesReruns }) => Number(losesReruns))),
);
printBySize('Median ms, auto', (all) => medianOf(all, ({ ms }) => ms));
printBySize('Median ms, textbook', (all) => medianOf(all, ({ textbookMs }) => textbookMs));
printBySize('Cases that auto answered exactly, %', (all) =>
  Math.round((100 * all.filter(({ engine }) => engine === 'exact').length) / all.length),
);
const errors = results.flatMap(({ bySize }) =>
  bySize.flatMap(({ outcomes }) => outcomes.flatMap(({ error }) => error ?? [])),
);
console.log(
  `Largest difference from the sweep on logarithms, in ${errors.length} cases: ${Math.max(...errors).toExponential(1)}`,
);

if (values.plot) {
  const points = results.flatMap(({ name, bySize }) =>
    bySize.flatMap(({ size, outcomes }) => [
      {
        name,
        size,
        engine: 'Semeion',
        ms: medianOf(outcomes, ({ ms }) => ms),
        error: medianOf(outcomes, ({ error }) => error && Math.max(error, 1e-17)),
      },
      {
        name,
        size,
        engine: 'Textbook',
        ms: medianOf(outcomes, ({ textbookMs }) => textbookMs),
        error: medianOf(outcomes, ({ textbookError }) => textbookError),
      },
    ]),
  );
  await writePlot(values.plot, {
    data: { values: points },
    hconcat: [
      ['ms', 'Median time, ms', '~g'],
      ['error', 'Median of the largest error in a posterior', '.0e'],
    ].map(([field, title, format]) => ({
      width: 360,
      height: 300,
      transform: [{ filter: `datum.${field} > 0` }],
      mark: { type: 'line', point: { size: 12 } },
      encoding: {
        x: { field: 'size', type: 'quantitative', title: 'Present findings' },
        y: { field, type: 'quantitative', title, scale: { type: 'log' }, axis: { format, tickCount: 6 } },
        color: { field: 'name', title: 'Network' },
        strokeDash: { field: 'engine', title: 'Engine' },
      },
    })),
  });
}
