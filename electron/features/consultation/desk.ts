import type { Preferences } from '../../../core/consultation/assessment.ts';
import type { ConsultationEvent } from '../../../core/consultation/events.ts';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import { InputError } from '../../../core/errors.ts';
import type { StoredConsultation } from '../../../storage/records/records.ts';
import type { Notifier } from '../../ipc/define.ts';
import { logFault } from '../../log.ts';
import type { Case } from '../../thread/jobs.ts';
import type { Thread } from '../../thread/thread.ts';
import { Assessor, type AssessorParts } from './assessor.ts';
import type { consultationContract, ConsultationView, Opened } from './contract.ts';
import { followUpEvents } from './follow-up.ts';
import { namedConditions, Sheet, type Stationery } from './sheet.ts';

export interface DeskParts extends Stationery, Omit<AssessorParts, 'onSuggestions'> {
  /** For explanations and plots, so that they never hold up the next assessment. */
  readonly sideThread: Pick<Thread, 'run' | 'cancel'>;
  readonly weights: () => Preferences['weights'];
  readonly notify: Notifier<typeof consultationContract>;
}

/** Events are saved at once. The snapshot follows from them, so it can wait for a pause. */
const SNAPSHOT_DELAY_MS = 1000;

/** Holds the one consultation that is in front of the GP. */
export class Desk {
  readonly #parts: DeskParts;
  readonly #assessor: Assessor;
  #sheet?: Sheet;
  #snapshotTimer?: NodeJS.Timeout;

  constructor(parts: DeskParts) {
    this.#parts = parts;
    this.#assessor = new Assessor({
      ...parts,
      onSuggestions: (suggestions) => {
        parts.notify.onSuggestions(suggestions);
        this.#saveSnapshotSoon();
      },
    });
  }

  /** Resumes the consultation that was open when Semeion last ran, if there was one. */
  current(): Opened {
    if (this.#sheet) return { view: this.#view(this.#sheet), suggestions: this.#assessor.shown };
    const [open] = this.#parts.records().search({ status: 'open', limit: 1 });
    return this.#lay(open ? this.#sheetFrom(this.load(open.id)) : new Sheet(this.#parts, {}));
  }

  async start(leave: 'finished' | 'parked'): Promise<Opened> {
    await this.#putAway(leave);
    return this.#lay(new Sheet(this.#parts, {}));
  }

  async open(id: string): Promise<Opened> {
    if (this.#sheet?.id === id) return this.current();
    const stored = this.load(id);
    await this.#putAway('parked');
    if (stored.status === 'parked') this.#parts.records().setStatus(id, 'open');
    return this.#lay(this.#sheetFrom(stored));
  }

  async followUp(id: string): Promise<Opened> {
    const earlier = await this.snapshotOf(id);
    await this.#putAway('parked');
    const sheet = new Sheet(this.#parts, { earlier });
    for (const event of followUpEvents(earlier, Date.now())) sheet.write(event);
    return this.#lay(sheet);
  }

  record(id: string, event: ConsultationEvent): ConsultationView {
    const sheet = this.#sheetCalled(id);
    sheet.write(event);
    this.#saveSnapshotSoon();
    return this.#view(sheet);
  }

  /** Reads the consultation again, after the knowledge or the settings have changed. */
  refresh(): void {
    if (this.#sheet && this.#assess(this.#sheet)) this.#parts.notify.onChange();
  }

  caseOf(id: string): Case {
    const { model, state, findings } = this.#sheetCalled(id).read;
    const known = (ids: readonly string[]): string[] => namedConditions(model, ids).map((condition) => condition.id);
    return {
      evidence: findings.evidence,
      preferences: {
        skipped: state.skipped,
        pinned: known(state.pinned),
        dismissed: known(state.dismissed),
        focus: known(state.focus),
        weights: this.#parts.weights(),
      },
    };
  }

  /** What a consultation shows, once any assessment under way has arrived. */
  async snapshotOf(id: string): Promise<Snapshot> {
    if (this.#sheet?.id === id) {
      await this.#assessor.settled();
      const live = this.#sheet?.id === id && this.#sheet.snapshot(this.#assessor.assessment);
      if (live) return live;
      if (this.#sheet?.isRecorded === false) throw new InputError('Nothing has been entered yet');
    }
    const stored = this.load(id);
    // A record has no snapshot only if Semeion was stopped within moments of its first event.
    return stored.snapshot ?? (this.#sheetFrom(stored).snapshot(null) as Snapshot);
  }

  load(id: string): StoredConsultation {
    const stored = this.#parts.records().load(id);
    if (!stored) throw new InputError('That consultation is no longer in the records');
    return stored;
  }

  delete(id: string): void {
    this.#parts.records().delete(id, this.#parts.author());
    if (this.#sheet?.id === id) this.#clear();
  }

  /** Makes the history show the consultation as it stands. */
  saveSnapshot(): void {
    if (this.#snapshotTimer === undefined) return;
    clearTimeout(this.#snapshotTimer);
    const snapshot = this.#sheet?.snapshot(this.#assessor.assessment);
    if (snapshot) this.#parts.records().saveSnapshot(snapshot);
    this.#snapshotTimer = undefined;
  }

  /** Leaves no patient in memory, as the records are about to be locked. */
  close(): void {
    this.#saveSnapshotOrTell();
    this.#clear();
  }

  #sheetCalled(id: string): Sheet {
    if (this.#sheet?.id !== id) throw new InputError('That consultation is no longer open');
    return this.#sheet;
  }

  #sheetFrom(stored: StoredConsultation): Sheet {
    const earlier = stored.follows === null ? null : this.#parts.records().load(stored.follows)?.snapshot;
    return new Sheet(this.#parts, { stored, earlier });
  }

  #lay(sheet: Sheet): Opened {
    this.#clear();
    // Throws if the records were locked while the last consultation was being put away.
    this.#parts.records();
    this.#sheet = sheet;
    return this.current();
  }

  /** Returns whether the case had changed. */
  #assess(sheet: Sheet): boolean {
    const hasChanged = this.#assessor.update(sheet.read.model, this.caseOf(sheet.id));
    if (hasChanged) this.#parts.sideThread.cancel();
    return hasChanged;
  }

  #view(sheet: Sheet): ConsultationView {
    this.#assess(sheet);
    return sheet.view(this.#assessor.revision);
  }

  async #putAway(status: 'finished' | 'parked'): Promise<void> {
    await this.#assessor.settled();
    this.saveSnapshot();
    const sheet = this.#sheet;
    if (sheet?.isRecorded && sheet.status === 'open') this.#parts.records().setStatus(sheet.id, status);
    this.#clear();
  }

  #clear(): void {
    clearTimeout(this.#snapshotTimer);
    this.#snapshotTimer = this.#sheet = undefined;
    this.#assessor.reset();
    this.#parts.sideThread.cancel();
  }

  #saveSnapshotSoon(): void {
    clearTimeout(this.#snapshotTimer);
    this.#snapshotTimer = setTimeout(() => this.#saveSnapshotOrTell(), SNAPSHOT_DELAY_MS).unref();
  }

  #saveSnapshotOrTell(): void {
    try {
      this.saveSnapshot();
    } catch (error) {
      if (error instanceof InputError) this.#parts.notify.onFailure(error.message);
      else logFault('saving a snapshot', error);
    }
  }
}
