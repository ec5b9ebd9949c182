import type * as tf from '@tensorflow/tfjs';
import type { Network } from '../../inference/network.ts';
import type { Random } from '../../random.ts';
import type { Answer, SampledConsultation } from '../consultations.ts';
import { dense, type Layer } from '../layers.ts';
import type { Parameters } from '../parameters.ts';

export interface Architecture {
  /** The cross-entropy against the sampled truth, summed over the outputs, as a mean over consultations and steps. */
  loss(batch: readonly SampledConsultation[], random: Random): tf.Scalar;
  /** A row of logits for each list, after its last answer: by condition, or by finding for the question network. */
  logits(lists: readonly (readonly Answer[])[]): tf.Tensor;
}

/** Starts at the odds of a patient with about three conditions, which a short training would else spend itself on. */
export function conditionOutput(parameters: Parameters, network: Network, inputs: number): Layer {
  const { length } = network.priors;
  return dense(parameters, 'conditions', inputs, length, { bias: Math.log(3 / length) });
}
