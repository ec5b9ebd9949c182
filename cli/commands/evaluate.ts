import type { Command } from 'commander';
import { z } from 'zod';
import { assess } from '../../core/consultation/assess.ts';
import { findingsOf } from '../../core/consultation/findings.ts';
import { EMPTY_STATE } from '../../core/consultation/state.ts';
import { atPlace, InputError } from '../../core/errors.ts';
import { calibrationBins, calibrationError, isRight, outcomeOf, topAccuracy } from '../../core/evaluation/accuracy.ts';
import { readJsonLines } from '../../storage/json-files.ts';
import { loadModel } from '../../storage/knowledge/bundled.ts';
import { caseSchema } from '../cases.ts';

const prefix = z.string().trim().min(1);
const labelledCaseSchema = caseSchema.extend({
  icd10: z.union([z.array(prefix).min(1), prefix.transform((one) => [one])]),
  diagnosis: z.string().optional(),
  kind: z.string().optional(),
});

interface Options {
  cases: string;
  knowledge?: string;
  totals?: boolean;
}

export function register(program: Command): void {
  program
    .command('evaluate')
    .description('measure accuracy on cases whose diagnosis is known')
    .requiredOption('--cases <file>', 'one JSON case a line, each with its `icd10` prefixes')
    .option('--knowledge <pack>', 'a knowledge pack in place of the bundled one')
    .option('--totals', 'leave out the misses, so that cases set aside stay unseen')
    .action((options: Options) => console.log(evaluate(options).join('\n')));
}

function evaluate({ cases: file, knowledge, totals }: Options): string[] {
  const cases = readJsonLines(file, labelledCaseSchema);
  if (cases.length === 0) throw new InputError(`${file} has no cases`);
  const model = loadModel(knowledge);
  const results = cases.map(({ value, place }) => {
    const state = { ...EMPTY_STATE, age: value.age, sex: value.sex, note: value.text };
    const { differential, dontMiss } = atPlace(place, () => assess(model, findingsOf(model, state).evidence));
    const isFlagged = [...differential.slice(0, 3), ...dontMiss].some((candidate) => isRight(candidate, value.icd10));
    return {
      ...value,
      ...outcomeOf(differential, value.icd10),
      first: differential.at(0),
      isFlagged,
      isQuiet: dontMiss.length === 0,
    };
  });

  const kinds = Map.groupBy(results, ({ kind }) => kind);
  kinds.delete(undefined);
  const totalRows = [['all', results] as const, ...kinds].map(([kind, group]) => {
    const share = (count: number): string => percent(count / group.length);
    return [
      kind,
      group.length,
      ...[1, 3, 10].map((places) => percent(topAccuracy(group, places))),
      share(group.filter(({ isFlagged }) => isFlagged).length),
      share(group.filter(({ isQuiet }) => isQuiet).length),
    ];
  });
  const binRows = calibrationBins(results).map(({ from, to, cases, confidence, accuracy }) => [
    `${from}–${to}`,
    cases,
    percent(confidence),
    percent(accuracy),
  ]);
  const missRows = results
    .filter(({ rank }) => rank !== 1)
    .map(({ id, diagnosis, icd10, rank, first, confidence }) => [
      id,
      diagnosis ?? icd10.join(' '),
      rank ?? '>10',
      first ? `${first.name} ${percent(confidence)}` : 'none',
    ]);

  return [
    ...columns([['Kind', 'Cases', 'Top-1', 'Top-3', 'Top-10', 'Top-3 or strip', 'Strip empty'], ...totalRows]),
    '',
    `Calibration error of the first diagnosis: ${calibrationError(results).toFixed(3)}`,
    ...columns([['Probability', 'Cases', 'Mean', 'Right'], ...binRows]),
    ...(totals || missRows.length === 0
      ? []
      : ['', 'Misses', ...columns([['Case', 'Expected', 'Rank', 'First'], ...missRows])]),
  ];
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}

function columns(rows: readonly (readonly unknown[])[]): string[] {
  const widths = rows[0].map((_, column) =>
    rows.reduce((width, row) => Math.max(width, String(row[column]).length), 0),
  );
  return rows.map((row) =>
    row
      .map((cell, column) => String(cell).padEnd(widths[column]))
      .join('  ')
      .trimEnd(),
  );
}
