import { type Command, Option } from 'commander';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { toProblem } from '../../core/inference/network.ts';
import { assertPossible } from '../../core/inference/possible.ts';
import type { Engine, Posteriors, Problem } from '../../core/inference/problem.ts';
import { solve } from '../../core/inference/solve.ts';
import { warmUp } from '../../core/inference/warm-up.ts';
import { bestQuestions } from '../../core/questions/network-questions.ts';
import { readJsonLines } from '../../storage/json-files.ts';
import { atPlace, readNetworkFile } from '../../storage/network-file.ts';
import { parseCount } from '../parse-count.ts';

const ENGINES = ['auto', 'exact', 'sampler', 'recognition', 'textbook'];

interface InferOptions {
  readonly network: string;
  readonly cases: string;
  readonly engine: Engine | 'auto';
  readonly questions?: number;
}

const findingIds = z.array(z.string()).optional();
const caseSchema = z
  .object({
    id: z.union([z.string(), z.number()], 'expected a string or a number'),
    present: findingIds,
    absent: findingIds,
  })
  .refine(({ present, absent }) => present ?? absent, 'a case needs a "present" or an "absent" list');

export function register(program: Command): void {
  program
    .command('infer')
    .description('print the posterior of every condition of a network, for each case')
    .requiredOption('--network <file>', 'the network, as JSON')
    .requiredOption('--cases <file>', 'one {"id", "present", "absent"} a line')
    .addOption(
      new Option('--engine <name>', 'auto is exact where it can afford to be').choices(ENGINES).default('auto'),
    )
    .option('--questions <count>', 'also list the findings of the highest information gain', parseCount)
    .action(infer);
}

async function infer(options: InferOptions): Promise<void> {
  const network = readNetworkFile(options.network);
  const cases = readJsonLines(options.cases, caseSchema);
  if (cases.length === 0) throw new InputError(`${options.cases} has no cases`);
  const estimate = await loadEngine(options.engine);
  for (const { value, place } of cases) {
    const { id, present = [], absent = [] } = value;
    const started = performance.now();
    const problem = atPlace(place, () => toProblem(network, present, absent));
    const posteriors = atPlace(place, () => estimate(problem));
    const questions =
      options.questions === undefined
        ? undefined
        : bestQuestions(network, problem, posteriors, new Set([...present, ...absent]), options.questions);
    const ms = Number((performance.now() - started).toFixed(4));
    const { engine, probabilities, margins } = posteriors;
    const byCondition = (values: Float64Array): Record<string, number> =>
      Object.fromEntries(network.conditionIds.map((condition, index) => [condition, values[index]]));
    console.log(
      JSON.stringify({
        id,
        engine,
        ms,
        posteriors: byCondition(probabilities),
        margins: margins && byCondition(margins),
        questions,
      }),
    );
  }
}

async function loadEngine(engine: InferOptions['engine']): Promise<(problem: Problem) => Posteriors> {
  if (engine === 'recognition') {
    const { loadRecognizer } = await import('../../storage/recognition/load.ts');
    const recognizer = await loadRecognizer();
    return (problem) => {
      assertPossible(problem);
      return recognizer.estimate(problem);
    };
  }
  // So that `ms` is what a case takes in a running app, and not the time to compile the engine.
  warmUp(engine === 'textbook' ? engine : 'auto');
  return (problem) => solve(problem, { engine });
}
