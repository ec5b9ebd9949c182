import * as tf from '@tensorflow/tfjs';
import type { Parameters } from './parameters.ts';

export type Layer = (input: tf.Tensor) => tf.Tensor;

/** A recurrent cell. Its state is one tensor or more, and the first is its output. */
export interface Cell {
  readonly gates: number;
  readonly states: number;
  /** `input` and `feedback` are the input and the last output, each weighted into `gates` × units columns. */
  step(input: tf.Tensor, feedback: tf.Tensor, state: readonly tf.Tensor[]): tf.Tensor[];
}

/** x·W + b over the last axis. `gain` scales the starting weights and `bias` is where b starts. */
export function dense(
  parameters: Parameters,
  name: string,
  inputs: number,
  outputs: number,
  { gain = 1, bias = 0 } = {},
): Layer {
  const kernel = parameters.matrix(`${name}/kernel`, inputs, outputs, gain);
  const offset = parameters.vector(`${name}/bias`, outputs, () => bias);
  return (input) => {
    if (input.rank === 2) return tf.add(tf.matMul(input, kernel), offset);
    const rows = tf.add(tf.matMul(tf.reshape(input, [-1, inputs]), kernel), offset);
    return tf.reshape(rows, [...input.shape.slice(0, -1), outputs]);
  };
}

export const LSTM: Cell = {
  gates: 4,
  states: 2,
  step(input, feedback, [, memory]) {
    const [forget, admit, candidate, emit] = tf.split(tf.add(input, feedback), 4, 1);
    // The forget gate starts open, so that early answers still reach the loss.
    const next = tf.add(tf.mul(tf.sigmoid(tf.add(forget, 1)), memory), tf.mul(tf.sigmoid(admit), tf.tanh(candidate)));
    return [tf.mul(tf.sigmoid(emit), tf.tanh(next)), next];
  },
};

export const GRU: Cell = {
  gates: 3,
  states: 1,
  step(input, feedback, [output]) {
    const [resetIn, updateIn, candidateIn] = tf.split(input, 3, 1);
    const [resetBack, updateBack, candidateBack] = tf.split(feedback, 3, 1);
    const candidate = tf.tanh(tf.add(candidateIn, tf.mul(tf.sigmoid(tf.add(resetIn, resetBack)), candidateBack)));
    return [tf.add(output, tf.mul(tf.sigmoid(tf.add(updateIn, updateBack)), tf.sub(candidate, output)))];
  },
};

/** Cross-entropy of each logit x against its target t, as softplus(x) − t·x, which takes no logarithm of 0. */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor): tf.Tensor {
  return tf.sub(tf.softplus(logits), tf.mul(targets, logits));
}
