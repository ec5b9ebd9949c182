import * as tf from '@tensorflow/tfjs';
import { clamp, sigmoid } from '../probability.ts';
import { CELLS, FEATURES, type Reading } from './reading.ts';

export const UNITS = 32;
export const PAIR_FEATURES = 6;
export const CHANNELS = 5;

/** The cells' states after an answer, by condition. */
export type Memory = ReadonlyMap<number, Float32Array>;

/** Readings as tensors, padded to `CELLS` rows each. */
export interface Batch {
  /** [cells, FEATURES] */
  readonly features: tf.Tensor;
  /** [cells, 1] */
  readonly logOdds: tf.Tensor;
  /** [pairs, PAIR_FEATURES] */
  readonly pairs: tf.Tensor;
  /** [pairs, CHANNELS]: how much of the other's message each channel carries, before its gate. 0 for padding. */
  readonly channels: tf.Tensor;
  /** [cells, UNITS] */
  readonly state: tf.Tensor;
}

export function toBatch(readings: readonly Reading[], memories: readonly (Memory | undefined)[]): Batch {
  const cells = readings.length * CELLS;
  const features = new Float32Array(cells * FEATURES);
  const logOdds = new Float32Array(cells);
  const state = new Float32Array(cells * UNITS);
  const pairs = new Float32Array(cells * CELLS * PAIR_FEATURES);
  const channels = new Float32Array(cells * CELLS * CHANNELS);
  readings.forEach((reading, index) => {
    const first = index * CELLS;
    features.set(reading.features, first * FEATURES);
    logOdds.set(
      reading.logOdds.map((value) => clamp(value, 30)),
      first,
    );
    reading.conditions.forEach((condition, cell) =>
      state.set(memories[index]?.get(condition) ?? [], (first + cell) * UNITS),
    );
    writePairs(reading, pairs.subarray(first * CELLS * PAIR_FEATURES), channels.subarray(first * CELLS * CHANNELS));
  });
  return {
    features: tf.tensor(features, [cells, FEATURES]),
    logOdds: tf.tensor(logOdds, [cells, 1]),
    pairs: tf.tensor(pairs, [cells * CELLS, PAIR_FEATURES]),
    channels: tf.tensor(channels, [cells * CELLS, CHANNELS]),
    state: tf.tensor(state, [cells, UNITS]),
  };
}

export function toMemories(readings: readonly Reading[], state: tf.Tensor): Memory[] {
  const values = state.dataSync<'float32'>();
  const row = (at: number): Float32Array => values.slice(at * UNITS, (at + 1) * UNITS);
  return readings.map(
    ({ conditions }, index) => new Map(conditions.map((condition, cell) => [condition, row(index * CELLS + cell)])),
  );
}

function writePairs({ logOdds, coupling, loopShift }: Reading, pairs: Float32Array, channels: Float32Array): void {
  const size = logOdds.length;
  const chances = logOdds.map(sigmoid);
  for (let cell = 0; cell < size; cell++) {
    for (let other = 0; other < size; other++) {
      const tie = soften(coupling[cell * size + other], 4);
      const shift = soften(loopShift[cell * size + other], 2);
      const back = soften(loopShift[other * size + cell], 2);
      const chance = chances[other];
      let at = (cell * CELLS + other) * PAIR_FEATURES;
      pairs[at++] = tie / 2;
      pairs[at++] = soften(10 * shift, 2);
      pairs[at++] = soften(10 * back, 2);
      pairs[at++] = shift;
      pairs[at++] = chance;
      pairs[at] = chances[cell];
      at = (cell * CELLS + other) * CHANNELS;
      channels[at++] = tie / 8;
      channels[at++] = 2 * tie * chance * (1 - chance);
      channels[at++] = 2 * shift;
      channels[at++] = 2 * back * chance;
      // The last channel pools over all likely conditions, tied to this one or not.
      channels[at] = chance / 4;
    }
  }
}

/** The value itself near 0, levelling off at ±limit. */
function soften(value: number, limit: number): number {
  return value / (1 + Math.abs(value) / limit);
}
