import * as tf from '@tensorflow/tfjs';
import type { Network } from '../../inference/network.ts';
import { type Cell, crossEntropy, dense, LSTM } from '../layers.ts';
import type { Parameters } from '../parameters.ts';
import { type Architecture, conditionOutput } from './architecture.ts';
import { indicatorRows, type Padding, presentFindings, toSequences } from './encoding.ts';
import { conditionCells, type SequenceLayer, stack } from './sequence-layers.ts';

export interface RecurrentShape {
  readonly cell: Cell;
  readonly units: number;
  readonly padding: Padding;
}

const RRN_DEPTH = 4;

/** The RRN (section 5.4): four recurrent layers over one answer a step. */
export function rrn(parameters: Parameters, network: Network, { cell, units, padding }: RecurrentShape): Architecture {
  const widths = [2 * network.findings.length, ...Array<number>(RRN_DEPTH).fill(units)];
  const body = stack(parameters, 'layer', cell, widths, true);
  const output = conditionOutput(parameters, network, units);
  return stepwise(network, padding, (...input) => output(body(...input)));
}

/** The DLIRRN as printed (section 6.3.6): a cell for each condition, then one recurrent layer. */
export function dlirrn(parameters: Parameters, network: Network, shape: RecurrentShape): Architecture {
  const cells = conditionCells(parameters, network);
  const main = stack(parameters, 'main', shape.cell, [network.priors.length, shape.units], false);
  const output = conditionOutput(parameters, network, shape.units);
  return stepwise(network, shape.padding, (input, mask, random) => output(main(cells(input, mask), mask, random)));
}

/**
 * The closing idea (section 7.1): one recurrent network forms a hypothesis of the conditions, and a second reads it
 * with the answers and predicts which findings are present. The two learn together.
 */
export function nextFindings(parameters: Parameters, network: Network, shape: RecurrentShape): Architecture {
  const [conditions, findings] = [network.priors.length, network.findings.length];
  const diagnosing = stack(parameters, 'diagnosing', shape.cell, [2 * findings, shape.units], true);
  const hypothesis = conditionOutput(parameters, network, shape.units);
  const asking = stack(parameters, 'asking', LSTM, [2 * findings + conditions, shape.units], true);
  const output = dense(parameters, 'findings', shape.units, findings, { bias: Math.log(3 / findings) });
  const both = stepwise(
    network,
    shape.padding,
    (input, mask, random) => {
      const logits = hypothesis(diagnosing(input, mask, random));
      return tf.concat([logits, output(asking(tf.concat([input, tf.sigmoid(logits)], 2), mask, random))], 2);
    },
    true,
  );
  return { loss: both.loss, logits: (lists) => tf.slice(both.logits(lists), [0, conditions]) };
}

/** A loss at every step that is not padding, against the same truth throughout (equations 5.5 and 5.17). */
function stepwise(network: Network, padding: Padding, layer: SequenceLayer, withFindings = false): Architecture {
  const [conditions, findings] = [network.priors.length, network.findings.length];
  return {
    loss(batch, random) {
      const { answers, mask } = toSequences(
        batch.map((sample) => sample.answers),
        findings,
        padding,
      );
      const truth = [
        indicatorRows(
          batch.map((sample) => sample.conditions),
          conditions,
        ),
      ];
      if (withFindings)
        truth.push(
          indicatorRows(
            batch.map((sample) => presentFindings(sample.answers)),
            findings,
          ),
        );
      const losses = tf.sum(crossEntropy(layer(answers, mask, random), tf.concat(truth, 1)), 2, true);
      return tf.div(tf.sum(tf.mul(losses, mask)), Math.max(1, tf.sum(mask).dataSync()[0]));
    },
    logits(lists) {
      const { answers, mask } = toSequences(lists, findings, padding);
      const steps = tf.unstack(layer(answers, mask));
      return steps[steps.length - 1];
    },
  };
}
