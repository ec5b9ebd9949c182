import { z } from 'zod';
import type { Assessment, Candidate, Explanation, Named } from '../../../core/consultation/assessment.ts';
import { eventSchema } from '../../../core/consultation/events.ts';
import type { Contradiction, StatedFinding } from '../../../core/consultation/findings.ts';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import type { ConsultationState } from '../../../core/consultation/state.ts';
import type { Patient } from '../../../core/knowledge/evidence.ts';
import type { Mention, Span } from '../../../core/notes/reading.ts';
import type { Status } from '../../../storage/records/records.ts';
import { call, notice } from '../../ipc/define.ts';
import type { JobResult } from '../../thread/jobs.ts';
import { simplexSchema } from '../shell/contract.ts';

/** What the GP has entered, and how it was read. */
export interface ConsultationView {
  readonly id: string;
  /** Null until something is entered; only then is there a record. */
  readonly startedAt: string | null;
  readonly status: Status;
  readonly state: ConsultationState;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** As entered, or else as the note says. */
  readonly patient: Patient;
  /** An imported pack may lack age curves and a taxonomy. */
  readonly pack: { readonly name: string; readonly hasAges: boolean; readonly hasTopics: boolean };
  readonly mentions: readonly (Mention & Named)[];
  readonly unread: readonly Span[];
  readonly stated: readonly StatedFinding[];
  readonly contradictions: readonly Contradiction[];
  readonly dismissed: readonly Named[];
  readonly focus: readonly Named[];
  /** The consultation that this one follows up. */
  readonly earlier: Pick<Snapshot, 'startedAt' | 'diagnosis' | 'findings'> | null;
  /** Rises, across all consultations, whenever the case to assess changes. */
  readonly revision: number;
}

/** What Semeion suggests for one revision. */
export interface Suggestions {
  readonly revision: number;
  /** An `estimate` has a new differential but the rest of the last revision; `refining` is whole, but will improve. */
  readonly phase: 'estimate' | 'refining' | 'final';
  /** Null if there is nothing to assess, or it failed. */
  readonly assessment: Assessment | null;
  readonly failure?: string;
  /** The differential before the evidence last changed. */
  readonly before: readonly Candidate[];
}

export interface Opened {
  readonly view: ConsultationView;
  readonly suggestions: Suggestions | null;
}

export type Trajectory = JobResult<'trajectory'>;
export type SimplexPath = JobResult<'simplexPath'>;

export const consultationId = z.strictObject({ id: z.uuid() });

/** A request names its consultation, so that a late one never lands on the next patient. */
export const consultationContract = {
  current: call(z.void()).returns<Opened>(),
  /** Starts a clean consultation, leaving the present one finished or parked. */
  start: call(z.strictObject({ leave: z.enum(['finished', 'parked']) })).returns<Opened>(),
  /** These two park the present consultation. */
  open: call(consultationId).returns<Opened>(),
  followUp: call(consultationId).returns<Opened>(),
  /** Answers once the event is on disk. */
  record: call(consultationId.extend({ event: eventSchema })).returns<ConsultationView>(),
  /** These three give null if the case changed before they began. */
  explain: call(consultationId.extend({ condition: z.string().max(400) })).returns<Explanation | null>(),
  trajectory: call(consultationId).returns<Trajectory | null>(),
  simplexPath: call(consultationId.extend({ simplex: simplexSchema })).returns<SimplexPath | null>(),
  onSuggestions: notice<Suggestions>(),
  /** The knowledge or the settings changed how the consultation reads. */
  onChange: notice<undefined>(),
  onFailure: notice<string>(),
};
