import { type Command, InvalidArgumentError, Argument, Option } from 'commander';
import { z } from 'zod';
import { InputError } from '../../core/errors.ts';
import { SHIPPED_TRAINING, SYSTEMS, thesisSettingsSchema } from '../../core/recognition/settings.ts';
import type { Budget, Spent } from '../../core/recognition/training.ts';
import { readNetworkFile } from '../../storage/network-file.ts';
import { type Backend, startBackend } from '../../storage/recognition/backend.ts';
import type { Trainee } from '../../storage/recognition/train-to-folder.ts';

interface TrainOptions extends Partial<Budget> {
  readonly out: string;
  readonly seed: number;
  readonly resume?: boolean;
  readonly backend?: Backend;
  readonly examples?: number;
  readonly network?: string;
}

const THESIS_MINUTES = 10;
const PROGRESS_EVERY_MS = 5000;
const THESIS_ONLY = ['network', 'sharpen', 'complaintFirst', 'conditions', 'units'];
const RECURRENT = [...THESIS_ONLY, 'cell', 'padding'];
const OWN_OPTIONS: Record<(typeof SYSTEMS)[number], readonly string[]> = {
  'shared-cell': ['examples'],
  morris: THESIS_ONLY.filter((name) => name !== 'units'),
  'morris-hidden': THESIS_ONLY,
  brn: THESIS_ONLY,
  sdrn: THESIS_ONLY,
  rrn: RECURRENT,
  dlirrn: RECURRENT,
  'next-findings': RECURRENT,
};

export function register(program: Command): void {
  const count = (most: number): ((text: string) => number) => numberIn(z.int().min(1).max(most));
  program
    .command('train')
    .description("train a recognition network: the shipped kind, or one of the thesis's")
    .addArgument(new Argument('[system]').choices(SYSTEMS).default('shared-cell'))
    .requiredOption('--out <folder>', 'where the weights, the model card and checkpoints go')
    .option('--seed <number>', 'decides the starting weights and every sample', numberIn(z.int32()), 1)
    .option('--steps <number>', `stop after so many steps (shared-cell: ${SHIPPED_TRAINING.steps})`, count(1e9))
    .option(
      '--minutes <number>',
      `stop after so much CPU time (the others: ${THESIS_MINUTES})`,
      numberIn(z.number().positive()),
    )
    .option('--resume', 'carry on from the checkpoint in the folder')
    .addOption(new Option('--backend <name>', 'default: native where it loads').choices(['native', 'wasm']))
    .optionsGroup('For shared-cell:')
    .option('--examples <number>', `consultations to learn from (${SHIPPED_TRAINING.examples})`, count(100_000))
    .optionsGroup("For the thesis's systems:")
    .option('--network <file>', 'the network to learn, as JSON')
    .option('--sharpen', 'begin with RN sharpening')
    .option('--complaint-first', 'open each sampled consultation with a present finding')
    .option('--conditions <number>', 'conditions in each sampled patient (default: 1 to 5)', count(100_000))
    .option('--units <number>', "units in each hidden layer (default: the thesis's)", count(2048))
    .addOption(new Option('--cell <kind>', 'of the recurrent systems (default: lstm)').choices(['lstm', 'gru']))
    .addOption(new Option('--padding <side>', 'of the recurrent systems (default: post)').choices(['post', 'pre']))
    .action(train);
}

async function train(system: (typeof SYSTEMS)[number], options: TrainOptions): Promise<void> {
  const misplaced = Object.keys(options).find(
    (name) => [...RECURRENT, 'examples'].includes(name) && !OWN_OPTIONS[system].includes(name),
  );
  if (misplaced) throw new InputError(`--${misplaced.replace('F', '-f')} does not apply to ${system}`);
  const isShipped = system === 'shared-cell';
  if (!isShipped && !options.network) throw new InputError(`${system} learns one network: name it with --network`);
  const network = options.network ? readNetworkFile(options.network) : undefined;

  const backend = await startBackend(options.backend);
  const { sharedCellTrainee, thesisTrainee } = await import('../../storage/recognition/trainees.ts');
  const { trainToFolder } = await import('../../storage/recognition/train-to-folder.ts');
  const trainee: Trainee = network
    ? thesisTrainee(network, thesisSettingsSchema.parse({ ...options, system }), options.seed)
    : sharedCellTrainee(options.examples ?? SHIPPED_TRAINING.examples, options.seed);
  const hasLimit = options.steps !== undefined || options.minutes !== undefined;
  const limits = hasLimit ? options : isShipped ? { steps: SHIPPED_TRAINING.steps } : { minutes: THESIS_MINUTES };
  const budget = { steps: limits.steps ?? Infinity, minutes: limits.minutes ?? Infinity };

  console.error(`Training ${system} on the ${backend} back end`);
  const job = { ...options, folder: options.out, budget, backend, onProgress: progressPrinter(budget) };
  console.log(JSON.stringify(await trainToFolder(trainee, job)));
}

function progressPrinter(budget: Budget): (spent: Spent) => void {
  let printed = performance.now();
  return ({ steps, minutes, loss }) => {
    if (performance.now() - printed < PROGRESS_EVERY_MS) return;
    printed = performance.now();
    const percent = Math.floor(100 * Math.max(steps / budget.steps, minutes / budget.minutes));
    console.error(`${percent}%: step ${steps}, ${minutes.toFixed(1)} CPU minutes, loss ${loss.toPrecision(3)}`);
  };
}

function numberIn(schema: z.ZodType<number>): (text: string) => number {
  return (text) => {
    const { data, error } = schema.safeParse(text.trim() === '' ? NaN : Number(text));
    if (error) throw new InvalidArgumentError(error.issues[0].message);
    return data;
  };
}
