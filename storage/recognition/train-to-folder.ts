import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../core/errors.ts';
import type { Budget, Checkpoint, Learner, Spent } from '../../core/recognition/training.ts';
import { train } from '../../core/recognition/training.ts';
import type { Backend } from './backend.ts';
import {
  CHECKPOINT_FILE,
  type ModelCard,
  readCheckpoint,
  type Recipe,
  writeCheckpoint,
  writeModel,
} from './model-files.ts';

export interface TrainingJob {
  readonly folder: string;
  readonly seed: number;
  readonly budget: Budget;
  readonly backend: Backend;
  /** Whether to carry on from the folder's checkpoint, if it has one. */
  readonly resume?: boolean;
  /** Called after every step. */
  readonly onProgress?: (spent: Spent) => void;
  readonly checkpointMinutes?: number;
}

export interface Trainee extends Learner {
  /** What the model card should say of the system and its samples. */
  readonly description: Recipe;
  /** Fits a temperature to the trained network. */
  readonly temperature?: () => number;
}

/** Trains with checkpoints, then leaves the weights and their model card in the folder. Minutes are of CPU time. */
export async function trainToFolder(trainee: Trainee, job: TrainingJob): Promise<ModelCard> {
  const { folder, seed, budget, backend, checkpointMinutes = 1 } = job;
  // As it will read back from a file: without unset options, and with null for no limit.
  const recipe: Recipe = JSON.parse(JSON.stringify({ ...trainee.description, seed, budget }));
  const resume = checkpointToResume(job, recipe);
  makeFolder(folder);
  let saved = resume?.spent.minutes ?? 0;
  const onStep = async (spent: Spent, checkpoint: () => Promise<Checkpoint>): Promise<void> => {
    if (spent.minutes - saved >= checkpointMinutes) {
      writeCheckpoint(folder, await checkpoint(), recipe);
      saved = spent.minutes;
    }
    job.onProgress?.(spent);
  };
  const spent = await train(trainee, { seed, budget, now: cpuMinutes, resume, onStep });
  const weights = trainee.parameters.store();
  const count = weights.reduce((sum, { values }) => sum + values.length, 0);
  const card = { recipe, spent, backend, weights: count, temperature: trainee.temperature?.() };
  writeModel(folder, weights, card);
  rmSync(join(folder, CHECKPOINT_FILE), { force: true });
  return card;
}

function checkpointToResume({ folder, resume }: TrainingJob, recipe: Recipe): Checkpoint | undefined {
  const path = join(folder, CHECKPOINT_FILE);
  if (!existsSync(path)) return undefined;
  if (!resume) throw new InputError(`${path} holds an unfinished training. Resume it, or delete it to start again.`);
  const checkpoint = readCheckpoint(folder);
  if (!isDeepStrictEqual(checkpoint.recipe, recipe)) {
    throw new InputError(`${path} was made with other settings: ${JSON.stringify(checkpoint.recipe)}`);
  }
  return checkpoint;
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`Cannot make the folder ${folder}: ${(error as Error).message}`);
  }
}

function cpuMinutes(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 60e6;
}
