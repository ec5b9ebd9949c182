// Trains the thesis's systems on a network and on a 50-condition part of it, and sets them against the exact engine.
// Usage: node bench/recognition-thesis.ts NETWORK.json --out FOLDER [--minutes 3] [--cases 1000] [--only SYSTEM]
// With --only, that one system is trained, unsharpened, on the whole network alone.
// Tables go to standard output; plots and weights to the folder, where a second run finds the weights again.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { type Network, toProblem } from '../core/inference/network.ts';
import type { Problem } from '../core/inference/problem.ts';
import { solve } from '../core/inference/solve.ts';
import { createRandom } from '../core/random.ts';
import { type Answer, evidenceOf, MORRIS_PRIOR_FLOOR, sampleConsultation } from '../core/recognition/consultations.ts';
import { calibrationError, precisionAndRecall, printedCalibrationError } from '../core/recognition/metrics.ts';
import type { ThesisSettings } from '../core/recognition/settings.ts';
import { readNetworkFile } from '../storage/network-file.ts';
import { loadRecognizer } from '../storage/recognition/load.ts';
import { fourRowChart } from './recognition/four-rows.ts';
import { compareQuestions } from './recognition/questions.ts';
import { partOf, thesisConsultations, withFlooredPriors } from './recognition/scenarios.ts';
import { scoresAgainstExact } from './recognition/scores.ts';
import { trained } from './recognition/trained.ts';
import { writePlot } from './support/plot.ts';
import { type Cell, printTable } from './support/table.ts';

type Predictor = (lists: readonly (readonly Answer[])[]) => Float64Array[];
type Row = Record<string, Cell>;

const PART_SIZE = 50;
const LISTS_AT_ONCE = 100;
const COMPARED = ['morris', 'morris-hidden', 'brn', 'sdrn', 'rrn', 'dlirrn'] as const;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    out: { type: 'string' },
    minutes: { type: 'string', default: '3' },
    only: { type: 'string' },
    cases: { type: 'string', default: '1000' },
  },
});
const positive = z.coerce.number().positive();
const options = z
  .object({
    network: z.string(),
    out: z.string(),
    minutes: positive,
    cases: positive.int(),
    only: z.enum(COMPARED).optional(),
  })
  .parse({ ...values, network: positionals[0] });
const workshop = { folder: options.out, minutes: options.minutes };
mkdirSync(options.out, { recursive: true });
const recognizer = await loadRecognizer();

async function compare(network: Network, choices: readonly Partial<ThesisSettings>[]): Promise<void> {
  const size = network.priors.length;
  const problemOf = (answers: readonly Answer[]): Problem => toProblem(network, ...evidenceOf(network, answers));
  const exactly: Predictor = (lists) => lists.map((answers) => solve(problemOf(answers)).probabilities);
  const judge = judgeOn(network, exactly);
  const scenarios = thesisConsultations(network).map(({ conditions, answers }) => {
    const lists = answers.map((_, last) => answers.slice(0, last + 1));
    return { conditions, lists, exact: exactly(lists) };
  });
  const plot = async (name: string, predict: Predictor): Promise<void> => {
    const traces = scenarios.map(({ conditions, lists, exact }) => ({
      conditions,
      steps: predict(lists).map((estimate, step) => ({ exact: exact[step], estimate })),
    }));
    await writePlot(join(options.out, `${name}-${size}.svg`), fourRowChart(`${name}, ${size} conditions`, traces));
  };

  const rows: Row[] = [];
  for (const choice of choices) {
    const name = [choice.system, choice.cell, choice.sharpen && 'sharpened'].filter(Boolean).join('-');
    const { system, card } = await trained(network, choice, workshop);
    const scaled = judge((lists) => system.predict(lists, card.temperature));
    const budget = { 'CPU minutes': card.spent.minutes, Steps: card.spent.steps };
    const scaling = { Temperature: card.temperature ?? 1, 'ECE, scaled': scaled.ECE };
    rows.push({ System: name, ...budget, ...judge(system.predict), ...scaling });
    await plot(name, system.predict);
    system.parameters.dispose();
  }
  const shipped: Predictor = (lists) => lists.map((answers) => recognizer.estimate(problemOf(answers)).probabilities);
  const untrained = { 'CPU minutes': '', Steps: '', Temperature: '', 'ECE, scaled': '' };
  const floored = withFlooredPriors(network);
  const underFloor: Predictor = (lists) =>
    lists.map((answers) => solve(toProblem(floored, ...evidenceOf(network, answers))).probabilities);
  for (const [System, predict] of Object.entries({
    'shared-cell': shipped,
    exact: exactly,
    'exact, floored priors': underFloor,
  })) {
    rows.push({ System, ...untrained, ...judge(predict) });
  }
  await plot('shared-cell', shipped);
  console.log(`${size} conditions, ${options.cases} sampled consultations\n`);
  printTable(rows);
}

/** Scores on new consultations of the thesis's kind, each stopped after a random number of answers. */
function judgeOn(network: Network, exactly: Predictor): (predict: Predictor) => Record<string, number> {
  const random = createRandom(0);
  const patients = Array.from({ length: options.cases }, () =>
    sampleConsultation(network, random, { priorFloor: MORRIS_PRIOR_FLOOR }),
  );
  const lists = patients.map(({ answers }) => answers.slice(0, Math.ceil(random() * answers.length)));
  const exact = exactly(lists);
  return (predict) => {
    const estimates: Float64Array[] = [];
    for (let first = 0; first < lists.length; first += LISTS_AT_ONCE)
      estimates.push(...predict(lists.slice(first, first + LISTS_AT_ONCE)));
    const cases = patients.map(({ conditions }, index) => ({
      conditions,
      exact: exact[index],
      estimate: estimates[index],
    }));
    const forecasts = cases.flatMap(({ conditions, estimate }) =>
      Array.from(estimate, (probability, condition) => ({
        probability,
        truth: Number(conditions.includes(condition)),
      })),
    );
    const { precision, recall } = precisionAndRecall(cases);
    return {
      ...scoresAgainstExact(cases),
      'P@10': precision,
      'R@10': recall,
      'ECE as printed': printedCalibrationError(forecasts),
      ECE: calibrationError(forecasts),
    };
  };
}

const whole = readNetworkFile(options.network);
if (options.only) {
  await compare(whole, [{ system: options.only }]);
} else {
  const pairs = COMPARED.flatMap((system) => [false, true].map((sharpen) => ({ system, sharpen })));
  await compare(partOf(whole, PART_SIZE), [...pairs, { system: 'rrn', cell: 'gru' }]);
  await compare(whole, pairs);
  const { system: asker } = await trained(whole, { system: 'next-findings', complaintFirst: true }, workshop);
  printTable(compareQuestions(whole, asker, Math.ceil(options.cases / 5)));
}
