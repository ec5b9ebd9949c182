import { z } from 'zod';
import { call, notice } from '../../ipc/define.ts';

export interface VaultStatus {
  readonly state: 'locked' | 'unlocked';
}

export const vaultContract = {
  status: call(z.void()).returns<VaultStatus>(),
  lock: call(z.void()),
  onStatus: notice<VaultStatus>(),
};
