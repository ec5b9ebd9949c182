import type { ConsultationEvent } from '../../core/consultation/events.ts';
import type { Provenance, Snapshot } from '../../core/consultation/snapshot.ts';
import type { Patient } from '../../core/knowledge/evidence.ts';

export type Status = 'open' | 'parked' | 'finished';

/** One line of the history. */
export interface Summary extends Patient {
  readonly id: string;
  readonly startedAt: string;
  readonly status: Status;
  readonly patientName: string;
  /** The start of the note, or else the present findings. */
  readonly complaint: string;
  readonly diagnosis: string;
}

export interface StoredConsultation {
  readonly provenance: Provenance;
  readonly status: Status;
  /** The consultation that this one follows up. */
  readonly follows: string | null;
  readonly events: readonly ConsultationEvent[];
  readonly snapshot: Snapshot | null;
}

export interface AuditEntry {
  readonly at: string;
  readonly who: string;
  readonly action: 'amended' | 'deleted' | 'expired' | 'restored' | 'exported' | 'passphrase-changed';
  readonly consultation: string | null;
}

/** One account's consultations. A call that returns has reached the disk; one that cannot throws an InputError. */
export interface Records {
  create(provenance: Provenance, follows?: string): void;
  /** Writes the event at a position from `positionFor`. A change to a finished consultation is logged as `who`'s. */
  saveEvent(id: string, position: number, event: ConsultationEvent, who: string): void;
  /** Keeps what is shown, and makes it searchable. */
  saveSnapshot(snapshot: Snapshot): void;
  setStatus(id: string, status: Status): void;
  load(id: string): StoredConsultation | undefined;
  /** Newest first. Words match by prefix in the name, note, findings and diagnosis; no words match everything. */
  search(query: { text?: string; status?: Status; limit: number; offset?: number }): Summary[];
  delete(id: string, who: string): void;
  /** Newest first. */
  audit(consultation?: string): AuditEntry[];
}
