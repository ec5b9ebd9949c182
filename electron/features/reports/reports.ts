import { clipboard } from 'electron';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import { InputError } from '../../../core/errors.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import type { Vault } from '../vault/vault.ts';
import type { reportsContract } from './contract.ts';

/** What a consultation shows, once the assessment under way has arrived. */
export type SnapshotOf = (id: string) => Promise<Snapshot>;

export function createReports(_host: Host, _vault: Vault, snapshotOf: SnapshotOf): Handlers<typeof reportsContract> {
  const unavailable = (): never => {
    throw new InputError('This report is not available');
  };
  return {
    copy: async ({ id }) => clipboard.writeText((await snapshotOf(id)).note),
    savePdf: unavailable,
    saveFhir: unavailable,
    print: unavailable,
  };
}
