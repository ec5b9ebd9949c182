import { type Command, Option } from 'commander';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { SYSTEMS, thesisSettingsSchema } from '../../core/recognition/settings.ts';
import type { Spent } from '../../core/recognition/training.ts';
import { readNetworkFile } from '../../storage/network-file.ts';
import { startBackend } from '../../storage/recognition/backend.ts';

const optionsSchema = z.object({
  out: z.string(),
  network: z.string(),
  seed: z.int32(),
  steps: z.int().positive().optional(),
  minutes: z.number().positive().optional(),
  resume: z.boolean().default(false),
  backend: z.enum(['native', 'wasm']).optional(),
});

export function register(program: Command): void {
  program
    .command('train')
    .description('train a recognition network')
    .argument('<system>', SYSTEMS.join(', '))
    .requiredOption('--out <folder>', 'where the weights, model card and checkpoints go')
    .option('--seed <number>', 'decides the starting weights and every sample', Number, 1)
    .option('--steps <number>', 'stop after so many steps', Number)
    .option('--minutes <number>', 'stop after so much CPU time', Number)
    .option('--resume', 'carry on from the checkpoint in the folder')
    .addOption(new Option('--backend <name>').choices(['native', 'wasm']))
    .requiredOption('--network <file>', 'the network to learn, as JSON')
    .action(train);
}

async function train(system: string, given: object): Promise<void> {
  const options = optionsSchema.safeParse(given).data;
  const settings = thesisSettingsSchema.safeParse({ system }).data;
  if (!options || !settings) throw new InputError('Unknown system or bad option');
  const backend = await startBackend(options.backend);
  const { thesisTrainee } = await import('../../storage/recognition/thesis-trainee.ts');
  const { trainToFolder } = await import('../../storage/recognition/train-to-folder.ts');
  const budget = { steps: options.steps ?? Infinity, minutes: options.minutes ?? 10 };
  const onProgress = ({ steps, loss }: Spent): void => {
    if (steps % 100 === 0) console.error(`step ${steps}, loss ${loss.toPrecision(4)}`);
  };
  const trainee = thesisTrainee(readNetworkFile(options.network), settings, options.seed);
  console.log(
    JSON.stringify(await trainToFolder(trainee, { ...options, folder: options.out, budget, backend, onProgress })),
  );
}
