import * as tf from '@tensorflow/tfjs';
import { withAtLeastOne } from '../../inference/at-least-one.ts';
import { assertPossible } from '../../inference/possible.ts';
import type { Posteriors, Problem } from '../../inference/problem.ts';
import { Parameters, type StoredTensor } from '../parameters.ts';
import { sigmoid } from '../probability.ts';
import { type Memory, toBatch, toMemories } from './batch.ts';
import { sharedCell } from './cell.ts';
import { read } from './reading.ts';

export interface Estimator {
  /** From a fresh state. */
  estimate(problem: Problem): Posteriors;
  /**
   * Carries the cells' state on when the problem extends the last one. After an undo it goes back to the state that
   * it had then; anything else is replayed from a fresh state.
   */
  follow(problem: Problem): Posteriors;
  /** Ends the consultation, so that a next patient with the same findings and more inherits no state. */
  forget(): void;
}

interface Step {
  readonly problem: Problem;
  readonly before?: Memory;
  readonly after: Memory;
}

/** How many answers back an undo finds its state. */
const REMEMBERED_STEPS = 100;

export function createEstimator(weights: readonly StoredTensor[]): Estimator {
  const parameters = new Parameters(() => 0);
  const cell = sharedCell(parameters);
  parameters.restore(weights);

  function run(problem: Problem, before?: Memory): { posteriors: Posteriors; after: Memory } {
    assertPossible(problem);
    const { reading, logOdds } = read(withAtLeastOne(problem));
    let after: Memory = new Map();
    tf.tidy(() => {
      const { correction, state } = cell(toBatch([reading], [before]));
      const corrections = correction.dataSync();
      reading.conditions.forEach((condition, place) => (logOdds[condition] += corrections[place]));
      [after] = toMemories([reading], state);
    });
    return { posteriors: { engine: 'recognition', probabilities: logOdds.map(sigmoid) }, after };
  }

  let steps: Step[] = [];
  return {
    estimate: (problem) => run(problem).posteriors,
    follow(problem) {
      const seen = steps.findLastIndex((step) => isSame(step.problem, problem));
      const last = steps.at(-1);
      const carries = last !== undefined && isExtendedBy(last.problem, problem);
      const before = seen >= 0 ? steps[seen].before : carries ? last.after : undefined;
      const { posteriors, after } = run(problem, before);
      const kept = seen >= 0 ? steps.slice(0, seen) : carries ? steps.slice(1 - REMEMBERED_STEPS) : [];
      steps = [...kept, { problem, before, after }];
      return posteriors;
    },
    forget() {
      steps = [];
    },
  };
}

function isExtendedBy(earlier: Problem, later: Problem): boolean {
  const ids = new Set(later.present.map(({ id }) => id));
  return earlier.logOdds.length === later.logOdds.length && earlier.present.every(({ id }) => ids.has(id));
}

function isSame(a: Problem, b: Problem): boolean {
  const same = (x: ArrayLike<number>, y: ArrayLike<number>): boolean =>
    tf.util.arraysEqual(x as number[], y as number[]);
  return (
    same(a.logOdds, b.logOdds) &&
    a.present.length === b.present.length &&
    a.present.every(({ id, leak, strengths }, place) => {
      const other = b.present[place];
      return id === other.id && leak === other.leak && same(strengths, other.strengths);
    })
  );
}
