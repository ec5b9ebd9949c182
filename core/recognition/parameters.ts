import * as tf from '@tensorflow/tfjs';
import { InputError } from '../errors.ts';
import type { Random } from '../random.ts';

/** A tensor's content, outside TensorFlow. */
export interface StoredTensor {
  readonly name: string;
  readonly shape: readonly number[];
  readonly values: Float32Array;
}

/** The trainable tensors of one network, by name. */
export class Parameters {
  readonly #variables = new Map<string, tf.Variable>();
  readonly #random: Random;

  constructor(random: Random) {
    this.#random = random;
  }

  get variables(): tf.Variable[] {
    return [...this.#variables.values()];
  }

  /** Starts uniform in ±gain·√(6 / (rows + columns)), which keeps a signal's variance through a layer (Glorot). */
  matrix(name: string, rows: number, columns: number, gain = 1): tf.Variable {
    const limit = gain * Math.sqrt(6 / (rows + columns));
    return this.#add(name, [rows, columns], () => limit * (2 * this.#random() - 1));
  }

  vector(name: string, size: number, start: (index: number) => number = () => 0): tf.Variable {
    return this.#add(name, [size], start);
  }

  store(): StoredTensor[] {
    return Array.from(this.#variables, ([name, variable]) => storeTensor(name, variable));
  }

  restore(stored: readonly StoredTensor[]): void {
    for (const [name, variable] of this.#variables) {
      const match = stored.find(
        (tensor) => tensor.name === name && tf.util.arraysEqual([...tensor.shape], variable.shape),
      );
      if (!match) throw new InputError(`The weights do not fit this network: "${name}" is missing or of another size`);
      tf.tidy(() => variable.assign(restoreTensor(match)));
    }
  }

  dispose(): void {
    tf.dispose(this.variables);
  }

  #add(name: string, shape: number[], start: (index: number) => number): tf.Variable {
    const values = new Float32Array(tf.util.sizeFromShape(shape)).map((_, index) => start(index));
    const variable = tf.tidy(() => tf.variable(tf.tensor(values, shape)));
    this.#variables.set(name, variable);
    return variable;
  }
}

export function storeTensor(name: string, tensor: tf.Tensor): StoredTensor {
  return { name, shape: tensor.shape, values: Float32Array.from(tensor.dataSync()) };
}

export function restoreTensor({ shape, values }: StoredTensor): tf.Tensor {
  return tf.tensor(values, [...shape]);
}
