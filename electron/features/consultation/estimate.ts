import { InputError } from '../../../core/errors.ts';
import type { Model } from '../../../core/knowledge/model.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { loadRecognizer, type Recognizer } from '../../../storage/recognition/load.ts';
import { logFault } from '../../log.ts';
import type { Case } from '../../thread/jobs.ts';
import { rankingOf, type Ranking } from '../../thread/ranking.ts';

interface Estimate extends Ranking {
  readonly probabilities: Float64Array;
}

/** The recognition network. Until it has loaded, or if it cannot, there are no estimates and all else works on. */
export class Estimator {
  #recognizer?: Recognizer;

  async load(): Promise<void> {
    try {
      this.#recognizer = await loadRecognizer();
    } catch (error) {
      logFault('loading the recognition network', error);
    }
  }

  /** Clears the network's state, which holds the last patient's findings. */
  forget(): void {
    this.#recognizer?.forget();
  }

  estimate(model: Model, { evidence, preferences }: Case): Estimate | undefined {
    if (!this.#recognizer) return undefined;
    try {
      const problem = patientProblem(model, evidence);
      const posteriors = this.#recognizer.follow(problem);
      return { ...rankingOf(model, problem, posteriors, preferences), probabilities: posteriors.probabilities };
    } catch (error) {
      // The thread reports impossible evidence itself.
      if (!(error instanceof InputError)) logFault('the recognition network', error);
      return undefined;
    }
  }
}
