import * as tf from '@tensorflow/tfjs';
import type { Network } from '../../inference/network.ts';
import type { Random } from '../../random.ts';
import { type Cell, dense, type Layer, LSTM } from '../layers.ts';
import type { Parameters } from '../parameters.ts';

/** Maps [steps, consultations, inputs] to [steps, consultations, units]. `random` is given in training only. */
export type SequenceLayer = (input: tf.Tensor, mask: tf.Tensor, random?: Random) => tf.Tensor;

const DROPOUT = 0.1;
/** A one-hot input is far weaker than the dense one that Glorot's rule assumes. */
const ONE_HOT_GAIN = 20;

/** Layers of one kind of cell, with dropout on what each hands to the next. */
export function stack(
  parameters: Parameters,
  name: string,
  cell: Cell,
  widths: readonly number[],
  oneHotInput: boolean,
): SequenceLayer {
  const layers = widths.slice(1).map((units, depth): SequenceLayer => {
    const gain = oneHotInput && depth === 0 ? ONE_HOT_GAIN : 4;
    const weigh = dense(parameters, `${name}${depth}`, widths[depth], cell.gates * units, { gain });
    const back = parameters.matrix(`${name}${depth}/recurrent`, units, cell.gates * units);
    return (input, mask, random) => {
      const kept = random && depth > 0 ? dropout(input, random) : input;
      return unroll(cell, weigh(kept), (output) => tf.matMul(output, back), mask);
    };
  });
  return (input, mask, random) => layers.reduce((below, layer) => layer(below, mask, random), input);
}

/**
 * The DLIRRN's disease layer (section 6.3.6): a one-unit LSTM for each condition that reads only its own findings.
 * All run as one layer, whose input weights are masked by the links and whose recurrent weights are diagonal.
 */
export function conditionCells(parameters: Parameters, network: Network): SequenceLayer {
  const [rows, conditions] = [2 * network.findings.length, network.priors.length];
  const columns = LSTM.gates * conditions;
  const linked = new Float32Array(rows * conditions);
  network.findings.forEach((finding, index) => {
    for (const row of [2 * index, 2 * index + 1])
      for (const cause of finding.conditions) linked[row * conditions + cause] = 1;
  });
  const kernel = parameters.matrix('cells/kernel', rows, columns, ONE_HOT_GAIN);
  const bias = parameters.vector('cells/bias', columns);
  const back = parameters.vector('cells/recurrent', columns);
  const perGate = (tensor: tf.Tensor): tf.Tensor => tf.concat(Array<tf.Tensor>(LSTM.gates).fill(tensor), 1);
  return (input, mask) => {
    const weights = tf.mul(kernel, perGate(tf.tensor(linked, [rows, conditions])));
    const weighted = tf.add(tf.matMul(tf.reshape(input, [-1, rows]), weights), bias);
    const steps = tf.reshape(weighted, [...input.shape.slice(0, 2), columns]);
    return unroll(LSTM, steps, (output) => tf.mul(perGate(output), back), mask);
  };
}

/** Runs a cell along the steps. A masked step leaves the state as it was. */
function unroll(cell: Cell, weighted: tf.Tensor, feedback: Layer, mask: tf.Tensor): tf.Tensor {
  const [, consultations, columns] = weighted.shape as number[];
  const masks = tf.unstack(mask);
  let state = Array.from({ length: cell.states }, () => tf.zeros([consultations, columns / cell.gates]));
  const outputs = tf.unstack(weighted).map((input, step) => {
    const next = cell.step(input, feedback(state[0]), state);
    state = state.map((old, part) => tf.add(old, tf.mul(masks[step], tf.sub(next[part], old))));
    return state[0];
  });
  return tf.stack(outputs);
}

/** The same units drop at every step of a consultation. */
function dropout(input: tf.Tensor, random: Random): tf.Tensor {
  return tf.dropout(input, DROPOUT, [1, ...input.shape.slice(1)], random());
}
