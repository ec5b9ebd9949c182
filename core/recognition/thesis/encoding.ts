import * as tf from '@tensorflow/tfjs';
import type { Answer } from '../consultations.ts';

export type Padding = 'post' | 'pre';

export interface Sequences {
  /** [steps, consultations, 2 × findings]: one answer a step. */
  readonly answers: tf.Tensor;
  /** [steps, consultations, 1]: 0 where a step is padding. */
  readonly mask: tf.Tensor;
}

/** TensorFlow.js cannot take the gradient of `unstack` into a single tensor. */
const LEAST_STEPS = 2;

/** A row for each list, with 1 in the columns that it names. */
export function indicatorRows(lists: readonly (readonly number[])[], columns: number): tf.Tensor {
  const values = new Float32Array(lists.length * columns);
  lists.forEach((list, row) => list.forEach((column) => (values[row * columns + column] = 1)));
  return tf.tensor(values, [lists.length, columns]);
}

/** Each finding has two columns: (1, 0) is present, (0, 1) absent and (0, 0) unobserved (equation 4.11). */
export function answerColumn({ finding, present }: Answer): number {
  return 2 * finding + (present ? 0 : 1);
}

export function presentFindings(answers: readonly Answer[]): number[] {
  return answers.filter(({ present }) => present).map(({ finding }) => finding);
}

export function toSequences(lists: readonly (readonly Answer[])[], findings: number, padding: Padding): Sequences {
  const steps = Math.max(LEAST_STEPS, ...lists.map(({ length }) => length));
  const cells = Array.from({ length: steps }, (_, step) =>
    lists.map((list) => {
      const answer: Answer | undefined = list[padding === 'post' ? step : step - steps + list.length];
      return answer ? [answerColumn(answer)] : [];
    }),
  ).flat();
  return {
    answers: tf.reshape(indicatorRows(cells, 2 * findings), [steps, lists.length, -1]),
    mask: tf.tensor(
      Float32Array.from(cells, ({ length }) => length),
      [steps, lists.length, 1],
    ),
  };
}
