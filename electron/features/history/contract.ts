import { z } from 'zod';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import type { AuditEntry, Status, Summary } from '../../../storage/records/records.ts';
import { call } from '../../ipc/define.ts';
import { consultationId } from '../consultation/contract.ts';

export type { Status, Summary };

export interface PastConsultation {
  readonly snapshot: Snapshot;
  readonly status: Status;
  readonly follows: string | null;
  readonly audit: readonly AuditEntry[];
}

export const historyContract = {
  search: call(
    z.strictObject({
      text: z.string().max(300).optional(),
      status: z.enum(['open', 'parked', 'finished']).optional(),
      limit: z.int().min(1).max(5000),
    }),
  ).returns<Summary[]>(),
  show: call(consultationId).returns<PastConsultation>(),
  delete: call(consultationId),
};
