import { join } from 'node:path';
import { z } from 'zod';
import type { StoredTensor } from '../../core/recognition/parameters.ts';
import type { Checkpoint } from '../../core/recognition/training.ts';
import { writeUserFile } from '../files.ts';
import { readJsonFile } from '../json-files.ts';

export const WEIGHTS_FILE = 'weights.json';
export const CARD_FILE = 'model-card.json';
export const CHECKPOINT_FILE = 'checkpoint.json';

/** Values are 32-bit floats, in Base64. */
const tensorsSchema = z.array(
  z
    .object({ name: z.string(), shape: z.array(z.int().nonnegative()), values: z.string() })
    .transform((tensor) => ({ ...tensor, bytes: new Uint8Array(Buffer.from(tensor.values, 'base64')) }))
    .refine(
      ({ shape, bytes }) => shape.reduce((size, side) => size * side, 4) === bytes.length,
      'wrong number of values',
    )
    .transform(({ name, shape, bytes }) => ({ name, shape, values: new Float32Array(bytes.buffer) }))
    .refine(({ values }) => values.every(Number.isFinite), 'a value is not finite'),
);

const spentSchema = z.object({ steps: z.int(), minutes: z.number(), loss: z.number() });
const recipeSchema = z.record(z.string(), z.json());

const cardSchema = z.object({
  /** Everything that decides the weights. */
  recipe: recipeSchema,
  spent: spentSchema,
  backend: z.string(),
  weights: z.int(),
  temperature: z.number().optional(),
});

const checkpointSchema = z.object({
  recipe: recipeSchema,
  spent: spentSchema,
  weights: tensorsSchema,
  optimizer: tensorsSchema,
});

export type ModelCard = z.infer<typeof cardSchema>;
export type Recipe = ModelCard['recipe'];

export function readWeights(folder: string): StoredTensor[] {
  return readJsonFile(join(folder, WEIGHTS_FILE), tensorsSchema);
}

export function readCard(folder: string): ModelCard {
  return readJsonFile(join(folder, CARD_FILE), cardSchema);
}

export function writeModel(folder: string, weights: readonly StoredTensor[], card: ModelCard): void {
  writeJson(join(folder, WEIGHTS_FILE), weights);
  writeJson(join(folder, CARD_FILE), card);
}

export function readCheckpoint(folder: string): Checkpoint & { recipe: Recipe } {
  return readJsonFile(join(folder, CHECKPOINT_FILE), checkpointSchema);
}

export function writeCheckpoint(folder: string, checkpoint: Checkpoint, recipe: Recipe): void {
  writeJson(join(folder, CHECKPOINT_FILE), { recipe, ...checkpoint });
}

function writeJson(path: string, content: unknown): void {
  const encode = (_: string, value: unknown): unknown =>
    value instanceof Float32Array ? Buffer.from(value.slice().buffer).toString('base64') : value;
  writeUserFile(path, `${JSON.stringify(content, encode, 2)}\n`);
}
