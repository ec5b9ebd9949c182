import { type Command, Option } from 'commander';
import { z } from 'zod';
import { atPlace, InputError } from '../../core/errors.ts';
import { type Network, toProblem } from '../../core/inference/network.ts';
import { assertPossible } from '../../core/inference/possible.ts';
import type { Engine, Posteriors, Problem } from '../../core/inference/problem.ts';
import { solve } from '../../core/inference/solve.ts';
import { warmUp } from '../../core/inference/warm-up.ts';
import { bestQuestions, type NetworkQuestion } from '../../core/questions/network-questions.ts';
import { createRandom, randomIndex } from '../../core/random.ts';
import { readJsonLines } from '../../storage/json-files.ts';
import { readNetworkFile } from '../../storage/network-file.ts';
import { parseCount } from '../parse-count.ts';

const ENGINES = ['auto', 'exact', 'sampler', 'recognition', 'textbook'];
const REHEARSAL_CASES = 300;
const REHEARSAL_MS = 300;

interface InferOptions {
  readonly network: string;
  readonly cases: string;
  readonly engine: Engine | 'auto';
  readonly questions?: number;
}

interface Answer extends Posteriors {
  readonly questions?: readonly NetworkQuestion[];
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
  const answer = (present: string[], absent: string[]): Answer => {
    const problem = toProblem(network, present, absent);
    const posteriors = estimate(problem);
    if (options.questions === undefined) return posteriors;
    const asked = new Set([...present, ...absent]);
    return { ...posteriors, questions: bestQuestions(network, problem, posteriors, asked, options.questions) };
  };
  rehearse(network, answer);

  // Written as text, since objects with thousands of keys leave garbage whose collection would fall in the next case.
  const keys = network.conditionIds.map((condition) => `${JSON.stringify(condition)}:`);
  const byCondition = (values: Float64Array): string =>
    `{${keys.map((key, index) => key + JSON.stringify(values[index])).join()}}`;
  for (const { value, place } of cases) {
    const { id, present = [], absent = [] } = value;
    const started = performance.now();
    const { engine, probabilities, margins, questions } = atPlace(place, () => answer(present, absent));
    const ms = Number((performance.now() - started).toFixed(4));
    const fields = [
      JSON.stringify({ id, engine, ms }).slice(1, -1),
      `"posteriors":${byCondition(probabilities)}`,
      margins && `"margins":${byCondition(margins)}`,
      questions && `"questions":${JSON.stringify(questions)}`,
    ];
    console.log(`{${fields.filter(Boolean).join()}}`);
  }
}

/**
 * Answers made-up cases on this network, so that `ms` is what a case takes in a running app and not the time to compile
 * the code. Findings with a leak can always be present, and those with no certain cause can always be absent.
 */
function rehearse({ findings }: Network, answer: (present: string[], absent: string[]) => Answer): void {
  const ids = findings
    .filter(({ leak, strengths }) => leak > 0 && leak < 1 && !strengths.includes(1))
    .map(({ id }) => id);
  const random = createRandom(0);
  const end = performance.now() + REHEARSAL_MS;
  for (let round = 0; round < Math.min(REHEARSAL_CASES, 10 * ids.length) && performance.now() < end; round++) {
    const drawn = [...new Set(Array.from({ length: 16 }, () => ids[randomIndex(random, ids.length)]))];
    const count = 1 + (round % 10);
    answer(drawn.slice(0, count), drawn.slice(count));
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
  warmUp(engine === 'textbook' ? engine : 'auto');
  return (problem) => solve(problem, { engine });
}
