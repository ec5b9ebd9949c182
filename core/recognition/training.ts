import * as tf from '@tensorflow/tfjs';
import { createRandom, type Random } from '../random.ts';
import { type Parameters, restoreTensor, type StoredTensor, storeTensor } from './parameters.ts';

/** Anything that the one training loop can train. */
export interface Learner {
  readonly parameters: Parameters;
  /** Before warm-up and decay. `progress` runs from 0 to 1 over the training. */
  learningRate(progress: number): number;
  /** The loss of a new batch. */
  loss(random: Random, progress: number): tf.Scalar;
}

/** Training ends at whichever comes first. Only a run that ends by its steps repeats exactly. */
export interface Budget {
  readonly steps: number;
  readonly minutes: number;
}

export interface Spent extends Budget {
  /** A moving average. */
  readonly loss: number;
}

export interface Checkpoint {
  readonly spent: Spent;
  readonly weights: readonly StoredTensor[];
  readonly optimizer: readonly StoredTensor[];
}

export interface TrainingOptions {
  readonly seed: number;
  readonly budget: Budget;
  /** A clock, in minutes. */
  readonly now: () => number;
  readonly resume?: Checkpoint;
  readonly onStep?: (spent: Spent, checkpoint: () => Promise<Checkpoint>) => Promise<void>;
}

const WARM_UP = 0.02;
const LOSS_MEMORY = 100;
const MAX_GRADIENT_NORM = 1;

class ScheduledAdam extends tf.AdamOptimizer {
  /** The rate rises over the warm-up, then falls in a straight line to nothing. */
  schedule(peak: number, progress: number): void {
    this.learningRate = peak * Math.min(0.1 + progress / WARM_UP, 1 - progress);
  }
}

/** Adam with clipped gradients. Each step has its own random numbers, so a resumed run sees the same batches. */
export async function train(learner: Learner, { seed, budget, now, resume, onStep }: TrainingOptions): Promise<Spent> {
  const optimizer = new ScheduledAdam(0, 0.9, 0.99, 1e-8);
  let spent = resume?.spent ?? { steps: 0, minutes: 0, loss: 0 };
  const started = now() - spent.minutes;
  const progress = (): number => Math.max(spent.steps / budget.steps, spent.minutes / budget.minutes);
  const checkpoint = async (): Promise<Checkpoint> => {
    const state = await optimizer.getWeights();
    const stored = state.map(({ name, tensor }) => storeTensor(name, tensor));
    // The step count is a tensor made for this call; the rest are the optimizer's own.
    state[0].tensor.dispose();
    return { spent, weights: learner.parameters.store(), optimizer: stored };
  };
  try {
    if (resume) {
      learner.parameters.restore(resume.weights);
      const state = resume.optimizer.map((stored) => ({ name: stored.name, tensor: restoreTensor(stored) }));
      await optimizer.setWeights(state);
      tf.dispose(state.map(({ tensor }) => tensor));
    }
    while (progress() < 1) {
      const steps = spent.steps + 1;
      optimizer.schedule(learner.learningRate(progress()), progress());
      const loss = descend(learner, optimizer, createRandom(Math.imul(seed, 1_000_003) + steps), progress());
      spent = {
        steps,
        minutes: now() - started,
        loss: spent.loss + (loss - spent.loss) / Math.min(steps, LOSS_MEMORY),
      };
      await onStep?.(spent, checkpoint);
    }
    return spent;
  } finally {
    optimizer.dispose();
  }
}

function descend(learner: Learner, optimizer: tf.Optimizer, random: Random, progress: number): number {
  const { variables } = learner.parameters;
  return tf.tidy(() => {
    const { value, grads } = tf.variableGrads(() => learner.loss(random, progress), variables);
    const norm = Math.sqrt(tf.addN(variables.map(({ name }) => tf.sum(tf.square(grads[name])))).dataSync()[0]);
    if (!Number.isFinite(norm)) throw new Error('Training diverged: a gradient is not finite');
    const scale = Math.min(1, MAX_GRADIENT_NORM / norm);
    optimizer.applyGradients(variables.map(({ name }) => ({ name, tensor: tf.mul(grads[name], scale) })));
    return value.dataSync()[0];
  });
}
