import { randomUUID } from 'node:crypto';
import type { Assessment, Named } from '../../../core/consultation/assessment.ts';
import type { ConsultationEvent } from '../../../core/consultation/events.ts';
import { findingsOf, type ConsultationFindings } from '../../../core/consultation/findings.ts';
import { toSnapshot, type Provenance, type Snapshot } from '../../../core/consultation/snapshot.ts';
import { positionFor, replay, type Replay } from '../../../core/consultation/state.ts';
import { observable } from '../../../core/knowledge/evidence.ts';
import type { Model } from '../../../core/knowledge/model.ts';
import type { Records, Status, StoredConsultation } from '../../../storage/records/records.ts';
import type { CurrentKnowledge } from '../packs/packs.ts';
import type { ConsultationView } from './contract.ts';

/** What a sheet is written with. Each is looked up when needed, since any of them can change during a consultation. */
export interface Stationery {
  readonly records: () => Records;
  readonly author: () => string;
  readonly knowledge: () => CurrentKnowledge;
  readonly appVersion: string;
}

/** What a list of events amounts to, on one model. */
interface Read extends Replay {
  readonly events: readonly ConsultationEvent[];
  readonly model: Model;
  readonly findings: ConsultationFindings;
}

const READ_FROM = ['note', 'age', 'sex'] as const;
/** Typing after a pause this long is a new step to undo. */
const PAUSE_MS = 2000;

/** One consultation: its events, its record on disk, and what they amount to. */
export class Sheet {
  readonly id: string;
  readonly status: Status;
  readonly #stationery: Stationery;
  readonly #earlier: Snapshot | null;
  #provenance?: Provenance;
  #events: readonly ConsultationEvent[];
  #lastWritten = -Infinity;
  #read?: Read;
  /** A finished consultation keeps its snapshot until the GP changes something. */
  #keepsSnapshot: boolean;

  constructor(stationery: Stationery, { stored, earlier }: { stored?: StoredConsultation; earlier?: Snapshot | null }) {
    this.#stationery = stationery;
    this.id = stored?.provenance.id ?? randomUUID();
    this.status = stored?.status === 'finished' ? 'finished' : 'open';
    this.#earlier = earlier ?? null;
    this.#provenance = stored?.provenance;
    this.#events = stored?.events ?? [];
    this.#keepsSnapshot = this.status === 'finished' && stored?.snapshot !== null;
  }

  /** Nothing is stored until something is entered. */
  get isRecorded(): boolean {
    return this.#provenance !== undefined;
  }

  get read(): Read {
    const { model } = this.#stationery.knowledge();
    const last = this.#read;
    if (last?.model === model && last.events === this.#events) return last;
    const replayed = replay(this.#events);
    const { state } = replayed;
    // A long note is costly to read, and most events leave it as it was.
    const isSameNote = last?.model === model && READ_FROM.every((field) => last.state[field] === state[field]);
    const findings = findingsOf(model, state, isSameNote ? last.findings.reading : undefined);
    return (this.#read = { ...replayed, events: this.#events, model, findings });
  }

  /** The event counts only once it is on disk: if this throws, the sheet is as it was. */
  write(event: ConsultationEvent): void {
    const { records, author, appVersion } = this.#stationery;
    if (event.type === 'answer') for (const { id } of event.answers) observable(this.read.model, id);
    if ((event.type === 'undo' && !this.read.canUndo) || (event.type === 'redo' && !this.read.canRedo)) return;
    if (!this.#provenance) {
      const startedAt = new Date().toISOString();
      const provenance = { id: this.id, startedAt, author: author(), knowledge: this.#about(), appVersion };
      records().create(provenance, this.#earlier?.id);
      this.#provenance = provenance;
    }
    const position = this.#positionFor(event);
    records().saveEvent(this.id, position, event, author());
    this.#events = [...this.#events.slice(0, position), event];
    this.#lastWritten = Date.now();
    this.#keepsSnapshot = false;
  }

  /** Undefined while the stored snapshot stands, or there is no record. */
  snapshot(assessment: Assessment | null): Snapshot | undefined {
    if (!this.#provenance || this.#keepsSnapshot) return undefined;
    const provenance = { ...this.#provenance, knowledge: this.#about(), appVersion: this.#stationery.appVersion };
    return toSnapshot(provenance, this.read.state, this.read.findings, assessment);
  }

  view(revision: number): ConsultationView {
    const { model, state, canUndo, canRedo, findings } = this.read;
    const { reading, stated, contradictions } = findings;
    const { about, population, taxonomies } = model.knowledge;
    const earlier = this.#earlier;
    return {
      id: this.id,
      startedAt: this.#provenance?.startedAt ?? null,
      status: this.status,
      state,
      canUndo,
      canRedo,
      patient: { age: reading.age, sex: reading.sex },
      pack: { name: about.name, hasAges: population !== undefined, hasTopics: taxonomies !== undefined },
      mentions: reading.mentions.map((mention) => ({ ...mention, name: observable(model, mention.id).entry.name })),
      unread: reading.unread,
      stated,
      contradictions,
      dismissed: namedConditions(model, state.dismissed),
      focus: namedConditions(model, state.focus),
      earlier: earlier && {
        startedAt: earlier.startedAt,
        diagnosis: earlier.diagnosis,
        findings: earlier.findings.filter(({ id, state }) => state === 'present' && model.observables.has(id)),
      },
      revision,
    };
  }

  #about(): Provenance['knowledge'] {
    const { model, checksum } = this.#stationery.knowledge();
    return { ...model.knowledge.about, checksum };
  }

  #positionFor(event: ConsultationEvent): number {
    const events = this.#events;
    if (Date.now() - this.#lastWritten > PAUSE_MS) return events.length;
    const last = events.at(-1);
    return last?.type === event.type && isTyped(last) && isTyped(event)
      ? events.length - 1
      : positionFor(events, event);
  }
}

/** An age, or a diagnosis in the GP's own words, comes a key at a time. */
function isTyped(event: ConsultationEvent): boolean {
  return event.type === 'age' || (event.type === 'diagnosis' && event.diagnosis !== null && !event.diagnosis.id);
}

/** Leaves out any that the present knowledge lacks. */
export function namedConditions(model: Model, ids: readonly string[]): Named[] {
  return ids.flatMap((id) => {
    const index = model.conditionIndex.get(id);
    return index === undefined ? [] : { id, name: model.conditions[index].name };
  });
}
