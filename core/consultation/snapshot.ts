import type { Patient } from '../knowledge/evidence.ts';
import type { About } from '../knowledge/schema.ts';
import type { Assessment } from './assessment.ts';
import type { Diagnosis } from './events.ts';
import type { ConsultationFindings, StatedFinding } from './findings.ts';
import type { ConsultationState } from './state.ts';

/** Who held a consultation, when, and with what. */
export interface Provenance {
  /** A UUID. */
  readonly id: string;
  /** ISO 8601, in UTC. */
  readonly startedAt: string;
  /** The clinician's name; empty if it is not known. */
  readonly author: string;
  readonly knowledge: About & { readonly checksum: string };
  /** The version of Semeion, and so of its engines. */
  readonly appVersion: string;
}

/** What a consultation showed. It needs no knowledge to open or print, so it reads the same when the knowledge changes. */
export interface Snapshot extends Provenance, Patient {
  readonly patientName: string;
  readonly note: string;
  readonly findings: readonly StatedFinding[];
  /** Null if there was nothing to assess. */
  readonly assessment: Assessment | null;
  readonly diagnosis: Diagnosis | null;
  readonly plan: string;
  readonly safetyNet: string;
}

export function toSnapshot(
  provenance: Provenance,
  { patientName, note, diagnosis, plan, safetyNet }: ConsultationState,
  { evidence: { age, sex }, stated }: ConsultationFindings,
  assessment: Assessment | null,
): Snapshot {
  return { ...provenance, age, sex, patientName, note, findings: stated, assessment, diagnosis, plan, safetyNet };
}
