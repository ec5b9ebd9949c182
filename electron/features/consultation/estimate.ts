import type { Candidate } from '../../../core/consultation/assessment.ts';
import {
  DIFFERENTIAL_SIZE,
  explainingChances,
  rankConditions,
  toCandidate,
} from '../../../core/consultation/differential.ts';
import { InputError } from '../../../core/errors.ts';
import type { Model } from '../../../core/knowledge/model.ts';
import { patientProblem } from '../../../core/knowledge/patient-problem.ts';
import { loadRecognizer, type Recognizer } from '../../../storage/recognition/load.ts';
import { logFault } from '../../log.ts';
import type { Case } from '../../thread/jobs.ts';

interface Estimate {
  readonly probabilities: Float64Array;
  readonly differential: readonly Candidate[];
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

  estimate(model: Model, { evidence, preferences: { dismissed = [] } }: Case): Estimate | undefined {
    if (!this.#recognizer) return undefined;
    try {
      const problem = patientProblem(model, evidence);
      const posteriors = this.#recognizer.follow(problem);
      const chances = explainingChances(problem, posteriors);
      const differential = rankConditions(chances)
        .filter((condition) => !dismissed.includes(model.conditions[condition].id))
        .slice(0, DIFFERENTIAL_SIZE)
        .map((condition) => toCandidate(model, condition, chances, posteriors));
      return { probabilities: posteriors.probabilities, differential };
    } catch (error) {
      // The thread reports impossible evidence itself.
      if (!(error instanceof InputError)) logFault('the recognition network', error);
      return undefined;
    }
  }
}
