// Table 1 and Figures 2 and 3 of Buchard et al., on simulated presentations of the bundled knowledge.
// node bench/questions.ts [--patients N] [--questions N] [--scale X] [--seed N] [--plot FILE.svg]
import { parseArgs } from 'node:util';
import ttest from '@stdlib/stats-ttest';
import { sampleStandardDeviation } from 'simple-statistics';
import { DEFAULT_WEIGHTS, type Weights } from '../core/questions/weights.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { consult, type Measures } from './questions/consult.ts';
import { presentations } from './questions/patients.ts';
import { writePlot } from './support/plot.ts';
import { mean } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const EXCESS = 'Excess distance over the oracle';
const SHARE = 'Share of questions';
const MEASURES: readonly { key: keyof Measures; name: string; figure?: string }[] = [
  { key: 'efficiency', name: 'Efficiency', figure: SHARE },
  { key: 'partialEfficiency', name: 'Partial efficiency', figure: SHARE },
  { key: 'accuracy', name: 'Accuracy, top-1' },
  { key: 'topThree', name: 'Accuracy, top-3' },
  { key: 'questions', name: 'Questions asked' },
  { key: 'region', name: 'Coarse region', figure: EXCESS },
  { key: 'site', name: 'Specific region', figure: EXCESS },
  { key: 'pathogeny', name: 'Pathogeny', figure: EXCESS },
  { key: 'system', name: 'Clinical system', figure: EXCESS },
];

const { values } = parseArgs({
  options: {
    patients: { type: 'string', default: '900' },
    questions: { type: 'string', default: '15' },
    scale: { type: 'string', default: '1' },
    seed: { type: 'string', default: '1' },
    plot: { type: 'string' },
  },
});
const model = loadBundledModel();
const patients = presentations(model, Number(values.patients), Number(values.seed));

function run(scale: number): Measures[] {
  const scaled = Object.entries(DEFAULT_WEIGHTS).map(([simplex, weight]) => [simplex, weight * scale]);
  return patients.map((patient) =>
    consult(model, patient, Object.fromEntries(scaled) as Weights, Number(values.questions)),
  );
}

const [plain, penalised] = [run(0), run(Number(values.scale))];
const column = (results: readonly Measures[], key: keyof Measures): number[] => results.map((result) => result[key]);

printTable(
  MEASURES.map(({ key, name }) => {
    const [before, after] = [column(plain, key), column(penalised, key)];
    const summary = (sample: number[]): string =>
      `${mean(sample).toFixed(3)} (${sampleStandardDeviation(sample).toFixed(2)})`;
    const adjusted = Math.min(1, ttest(before, after).pValue * MEASURES.length);
    return {
      Measure: name,
      'Plain, mean (SD)': summary(before),
      'Penalised, mean (SD)': summary(after),
      'Paired t-test, Bonferroni': adjusted < 0.001 ? '<0.001' : adjusted.toFixed(3),
    };
  }),
);

if (values.plot) {
  const points = Object.entries({ Plain: plain, Penalised: penalised }).flatMap(([rule, results]) =>
    MEASURES.flatMap(({ key, name, figure }) => column(results, key).map((value) => ({ rule, name, figure, value }))),
  );
  const place = {
    x: { field: 'name', title: null, sort: null, axis: { labelAngle: 0 } },
    xOffset: { field: 'rule', sort: null },
  } as const;
  await writePlot(values.plot, {
    data: { values: points },
    hconcat: [EXCESS, SHARE].map((title) => ({
      transform: [{ filter: { field: 'figure', equal: title } }],
      width: { step: 40 },
      layer: [
        {
          mark: 'bar',
          encoding: {
            ...place,
            y: { field: 'value', aggregate: 'mean', title },
            color: { field: 'rule', title: null, sort: null },
          },
        },
        {
          mark: { type: 'errorbar', extent: 'stderr' },
          encoding: { ...place, y: { field: 'value', type: 'quantitative', title } },
        },
      ],
    })),
  });
}
