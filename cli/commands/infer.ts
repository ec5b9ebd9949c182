import { type Command, Option } from 'commander';
import { z } from 'zod';
import { toProblem } from '../../core/inference/network.ts';
import { solve, type SolveOptions } from '../../core/inference/solve.ts';
import { readJsonLines } from '../../storage/json-files.ts';
import { atPlace, readNetworkFile } from '../../storage/network-file.ts';

interface InferOptions {
  readonly network: string;
  readonly cases: string;
  readonly engine: SolveOptions['engine'];
}

const caseSchema = z.object({
  id: z.union([z.string(), z.number()]),
  present: z.array(z.string()).default([]),
  absent: z.array(z.string()).default([]),
});

export function register(program: Command): void {
  program
    .command('infer')
    .description('print the posterior of every condition of a network, for each case')
    .requiredOption('--network <file>', 'the network, as JSON')
    .requiredOption('--cases <file>', 'one {"id", "present", "absent"} a line')
    .addOption(new Option('--engine <name>').choices(['auto', 'exact', 'sampler', 'textbook']).default('auto'))
    .action(infer);
}

function infer(options: InferOptions): void {
  const network = readNetworkFile(options.network);
  for (const { value, place } of readJsonLines(options.cases, caseSchema)) {
    const started = performance.now();
    const { engine, probabilities } = atPlace(place, () =>
      solve(toProblem(network, value.present, value.absent), { engine: options.engine }),
    );
    const ms = performance.now() - started;
    const posteriors = Object.fromEntries(network.conditionIds.map((id, index) => [id, probabilities[index]]));
    console.log(JSON.stringify({ id: value.id, engine, ms, posteriors }));
  }
}
