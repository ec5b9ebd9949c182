import type { Assessment, Candidate } from '../../../core/consultation/assessment.ts';
import type { Model } from '../../../core/knowledge/model.ts';
import type { Case } from '../../thread/jobs.ts';
import type { Ranking } from '../../thread/ranking.ts';
import type { Thread } from '../../thread/thread.ts';
import type { Suggestions } from './contract.ts';
import type { Estimator } from './estimate.ts';

export interface AssessorParts {
  readonly thread: Pick<Thread, 'run' | 'cancel'>;
  readonly estimator: Pick<Estimator, 'estimate' | 'forget'>;
  readonly onSuggestions: (suggestions: Suggestions) => void;
}

/** How long the thread has before the estimate is shown in its place. */
const PATIENCE_MS = 30;
/** From this many present findings the thread may sample, and so is given the estimate to start from. */
const SAMPLER_MAY_RUN_FROM = 16;

const NOTHING_ELSE = { pinned: [], dontMiss: [], alerts: [], unexplained: [], questions: [], settled: false };

/** Keeps the suggestions in step with the case. Whatever is computed for an older revision is dropped. */
export class Assessor {
  readonly #parts: AssessorParts;
  #last?: { readonly model: Model; readonly evidence: string; readonly preferences: string };
  #before: readonly Candidate[] = [];
  #work: Promise<void> = Promise.resolve();
  revision = 0;
  shown: Suggestions | null = null;

  constructor(parts: AssessorParts) {
    this.#parts = parts;
  }

  /** The assessment of the present revision, if it is complete. */
  get assessment(): Assessment | null {
    return this.shown?.revision === this.revision && this.shown.phase !== 'estimate' ? this.shown.assessment : null;
  }

  /** Forgets the last patient. */
  reset(): void {
    this.#parts.thread.cancel();
    this.#parts.estimator.forget();
    this.revision++;
    this.#last = undefined;
    this.#before = [];
    this.shown = null;
  }

  /** Returns whether the case had changed. */
  update(model: Model, subject: Case): boolean {
    const [evidence, preferences] = [JSON.stringify(subject.evidence), JSON.stringify(subject.preferences)];
    const isSameEvidence = this.#last?.model === model && this.#last.evidence === evidence;
    if (isSameEvidence && this.#last?.preferences === preferences) return false;
    if (!isSameEvidence) this.#before = this.shown?.assessment?.differential ?? [];
    this.#last = { model, evidence, preferences };
    this.#parts.thread.cancel();
    this.#work = this.#assess(model, subject, ++this.revision);
    return true;
  }

  async settled(): Promise<void> {
    for (let work; work !== this.#work;) await (work = this.#work);
  }

  async #assess(model: Model, subject: Case, revision: number): Promise<void> {
    const { thread, estimator, onSuggestions } = this.#parts;
    const show = (phase: Suggestions['phase'], assessment: Assessment | null, failure?: string): void => {
      if (revision !== this.revision) return;
      this.shown = { revision, phase, assessment, failure, before: this.#before };
      onSuggestions(this.shown);
    };
    const showRanking = ({ engine, differential }: Ranking): void =>
      show('estimate', { ...NOTHING_ELSE, ...this.shown?.assessment, engine, differential });
    const present = subject.evidence.answers.filter(({ state }) => state === 'present').length;
    if (present === 0) return show('final', null);

    const early = present >= SAMPLER_MAY_RUN_FROM ? estimator.estimate(model, subject) : undefined;
    const impatience = setTimeout(() => {
      if (revision !== this.revision || this.shown?.revision === revision) return;
      const estimate = early ?? estimator.estimate(model, subject);
      if (estimate) showRanking(estimate);
    }, PATIENCE_MS);
    try {
      const request = { ...subject, start: early?.probabilities };
      const assessment = await thread.run(model, 'assess', request, (interim) =>
        'ranking' in interim ? showRanking(interim.ranking) : show('refining', interim.sampled),
      );
      show('final', assessment);
    } catch (error) {
      show('final', null, (error as Error).message);
    } finally {
      clearTimeout(impatience);
    }
  }
}
