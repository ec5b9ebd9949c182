import * as tf from '@tensorflow/tfjs';
import type { Network } from '../../inference/network.ts';
import { crossEntropy, dense, type Layer } from '../layers.ts';
import type { Parameters } from '../parameters.ts';
import { type Architecture, conditionOutput } from './architecture.ts';
import { answerColumn, indicatorRows, presentFindings } from './encoding.ts';

export interface FeedForwardShape {
  readonly hidden: readonly number[];
  readonly activation: Layer;
  /** Whether absent and unobserved findings differ in the input. */
  readonly threeStates: boolean;
}

/** Chapter 4: all answers so far in one vector, through dense layers. */
export function feedForward(parameters: Parameters, network: Network, shape: FeedForwardShape): Architecture {
  const widths = [network.findings.length * (shape.threeStates ? 2 : 1), ...shape.hidden];
  const layers = shape.hidden.map((units, depth) => dense(parameters, `hidden${depth}`, widths[depth], units));
  const output = conditionOutput(parameters, network, widths[layers.length]);
  const logits: Architecture['logits'] = (lists) => {
    const columns = lists.map((list) => (shape.threeStates ? list.map(answerColumn) : presentFindings(list)));
    return output(layers.reduce((input, layer) => shape.activation(layer(input)), indicatorRows(columns, widths[0])));
  };
  return {
    logits,
    loss(batch) {
      const truth = indicatorRows(
        batch.map(({ conditions }) => conditions),
        network.priors.length,
      );
      return tf.div(tf.sum(crossEntropy(logits(batch.map(({ answers }) => answers)), truth)), batch.length);
    },
  };
}
