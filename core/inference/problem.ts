/** What can cause one finding: its leak, and the conditions (by index) linked to it with their strengths. */
export interface Causes {
  readonly id: string;
  readonly leak: number;
  readonly conditions: Int32Array;
  readonly strengths: Float64Array;
}

/** Evidence on a noisy-OR network, reduced to what the engines need. */
export interface Problem {
  /** Each condition's log-odds after its absent findings. ±Infinity stand for a probability of 1 and 0. */
  readonly logOdds: Float64Array;
  readonly present: readonly Causes[];
  /** Whether the patient is known to have some condition, as one who has come to the doctor does. */
  readonly atLeastOne?: boolean;
}

export type Engine = 'exact' | 'sampler' | 'recognition' | 'textbook';

export interface Posteriors {
  readonly engine: Engine;
  /** By condition index. */
  readonly probabilities: Float64Array;
  /** Half-widths of 95% intervals, where the engine knows them. */
  readonly margins?: Float64Array;
}
