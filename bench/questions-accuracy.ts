// Accuracy against the number of questions, for the patients of `semeion simulate`.
// node bench/questions-accuracy.ts NETWORK.json PATIENTS.jsonl [--plot FILE.svg]
import { parseArgs } from 'node:util';
import { readPatients } from '../cli/commands/simulate.ts';
import { interview } from '../core/questions/interview.ts';
import { readNetworkFile } from '../storage/network-file.ts';
import { writePlot } from './support/plot.ts';
import { printTable } from './support/table.ts';

const QUESTIONS = 15;

const { values, positionals } = parseArgs({ options: { plot: { type: 'string' } }, allowPositionals: true });
const network = readNetworkFile(positionals[0]);
const interviews = readPatients(positionals[1], network).map((patient) => interview(network, patient, QUESTIONS));

const rows = Array.from({ length: QUESTIONS + 1 }, (_, questions) => {
  const within = (places: number): number =>
    (100 * interviews.filter(({ ranks }) => ranks[Math.min(questions, ranks.length - 1)] <= places).length) /
    interviews.length;
  return { Questions: questions, 'Top-1': within(1), 'Top-3': within(3), 'Top-10': within(10) };
});
printTable(rows);

if (values.plot) {
  await writePlot(values.plot, {
    data: { values: rows },
    width: 420,
    transform: [{ fold: ['Top-1', 'Top-3', 'Top-10'] }],
    mark: { type: 'line', point: true },
    encoding: {
      x: { field: 'Questions', type: 'quantitative' },
      y: { field: 'value', type: 'quantitative', title: 'Patients, %' },
      color: { field: 'key', title: null, sort: ['Top-10', 'Top-3', 'Top-1'] },
    },
  });
}
