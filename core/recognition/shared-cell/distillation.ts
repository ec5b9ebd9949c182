import * as tf from '@tensorflow/tfjs';
import { type Random, randomIndex } from '../../random.ts';
import { crossEntropy } from '../layers.ts';
import { Parameters } from '../parameters.ts';
import type { Learner } from '../training.ts';
import { type Memory, toBatch, toMemories } from './batch.ts';
import { type SharedCell, sharedCell } from './cell.ts';
import type { Example } from './examples.ts';
import { CELLS } from './reading.ts';

const BATCH = 24;
/** So many of a batch start from an earlier answer's state; the others start fresh. */
const CARRIED = 8;
const MOST_EARLIER_STEPS = 3;
/** Labelling is slow, so new examples join over this share of the training and checkpoints begin at once. */
const LABELLING_SHARE = 0.2;
/** The divergence alone would neglect small errors, and unlikely conditions, which decide the end of the top ten. */
const ERROR_WEIGHT = 0.2;
const RANK_WEIGHT = 0.002;

/** Teaches the shared cell the exact posteriors of the first `count` examples. */
export function distillation(start: Random, example: (index: number) => Example, count: number): Learner {
  const parameters = new Parameters(start);
  const cell = sharedCell(parameters);
  return {
    parameters,
    learningRate: () => 0.004,
    loss(random, progress) {
      const known = Math.min(count, BATCH + Math.floor((count * progress) / LABELLING_SHARE));
      const examples = Array.from({ length: BATCH }, () => example(randomIndex(random, known)));
      const memories = recall(cell, examples.slice(0, CARRIED), 1 + randomIndex(random, MOST_EARLIER_STEPS));
      const batch = toBatch(
        examples.map(({ reading }) => reading),
        memories,
      );
      return lossOf(tf.add(batch.logOdds, cell(batch).correction), examples);
    },
  };
}

/** The states that the earlier answers leave. Repeating them stands in for a long consultation. No gradient passes. */
function recall(cell: SharedCell, examples: readonly Example[], steps: number): Memory[] {
  const readings = examples.map(({ earlier }) => earlier);
  let memories: Memory[] = [];
  for (let step = 0; step < steps; step++) memories = toMemories(readings, cell(toBatch(readings, memories)).state);
  return memories;
}

/** Summed over cells: KL(exact ‖ estimate) = cross-entropy − entropy, and the errors in probability and in log-odds. */
function lossOf(logOdds: tf.Tensor, examples: readonly Example[]): tf.Scalar {
  const column = (value: (target: number) => number): tf.Tensor => {
    const values = new Float32Array(logOdds.size);
    examples.forEach(({ targets }, index) => values.set(targets.map(value), index * CELLS));
    return tf.tensor(values, logOdds.shape);
  };
  const targets = column((p) => p);
  const isClear = (p: number): boolean => p > 1e-5 && p < 1 - 1e-3;
  const entropy = column((p) => (p > 0 && p < 1 ? -p * Math.log(p) - (1 - p) * Math.log1p(-p) : 0));
  const divergence = tf.sub(crossEntropy(logOdds, targets), entropy);
  const error = tf.abs(tf.sub(tf.sigmoid(logOdds), targets));
  const rankError = tf.abs(
    tf.sub(
      logOdds,
      column((p) => (isClear(p) ? Math.log(p / (1 - p)) : 0)),
    ),
  );
  const weighted = [
    tf.mul(
      divergence,
      column(() => 1),
    ),
    tf.mul(
      error,
      column(() => ERROR_WEIGHT),
    ),
    tf.mul(
      rankError,
      column((p) => (isClear(p) ? RANK_WEIGHT : 0)),
    ),
  ];
  return tf.div(tf.sum(tf.addN(weighted)), examples.length);
}
