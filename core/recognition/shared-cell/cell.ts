import * as tf from '@tensorflow/tfjs';
import { dense, GRU } from '../layers.ts';
import type { Parameters } from '../parameters.ts';
import { type Batch, CHANNELS, PAIR_FEATURES, UNITS } from './batch.ts';
import { CELLS, FEATURES } from './reading.ts';

export interface CellOutput {
  /** [cells, 1]: what to add to the log-odds. */
  readonly correction: tf.Tensor;
  /** [cells, UNITS] */
  readonly state: tf.Tensor;
}

export type SharedCell = (batch: Batch) => CellOutput;

const ROUNDS = 4;
const GATE_UNITS = 12;
/** Of a message's values, two are the sender's correction, as log-odds and as probability, and the rest are learnt. */
const MESSAGE = 8;

/**
 * The DLIRRN with one GRU shared by all conditions. In each round a condition's cell reads its own evidence and the
 * gated messages of the other cells, and corrects its log-odds.
 */
export function sharedCell(parameters: Parameters): SharedCell {
  const columns = GRU.gates * UNITS;
  const encode = dense(parameters, 'encode', FEATURES, 2 * UNITS);
  const weighEvidence = dense(parameters, 'evidence', 2 * UNITS, columns);
  const gateHidden = dense(parameters, 'gate/hidden', PAIR_FEATURES, GATE_UNITS);
  const gate = dense(parameters, 'gate', GATE_UNITS, CHANNELS, { gain: 0.5, bias: 1 });
  const speak = dense(parameters, 'speak', UNITS, MESSAGE - 2);
  const weighMessages = parameters.matrix('messages', CHANNELS * MESSAGE + 1, columns);
  const recurrent = parameters.matrix('recurrent', UNITS, columns);
  const output = dense(parameters, 'output', UNITS, 2, { gain: 0.05 });

  return ({ features, logOdds, pairs, channels, state: remembered }) => {
    const evidence = weighEvidence(tf.relu(encode(features)));
    const gated = tf.reshape(tf.mul(channels, gate(tf.relu(gateHidden(pairs)))), [-1, CELLS, CHANNELS]);
    const routes = tf.reshape(tf.transpose(gated, [0, 2, 1]), [-1, CELLS * CHANNELS, CELLS]);
    const loopShift = tf.slice(features, [0, 0], [-1, 1]);
    const chances = tf.sigmoid(logOdds);
    let state = remembered;
    let correction: tf.Tensor = tf.mul(loopShift, 0.5);
    for (let round = 0; round < ROUNDS; round++) {
      const moved = tf.mul(tf.sub(tf.sigmoid(tf.add(logOdds, correction)), chances), 16);
      const sent = tf.reshape(tf.concat([correction, moved, speak(state)], 1), [-1, CELLS, MESSAGE]);
      const received = tf.reshape(tf.matMul(routes, sent), [-1, CHANNELS * MESSAGE]);
      const input = tf.add(evidence, tf.matMul(tf.concat([received, correction], 1), weighMessages));
      [state] = GRU.step(input, tf.matMul(state, recurrent), [state]);
      const [offset, trust] = tf.split(output(state), 2, 1);
      correction = tf.add(offset, tf.mul(tf.add(trust, 0.5), loopShift));
    }
    return { correction, state };
  };
}
