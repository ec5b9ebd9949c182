import { consultationContract } from '../features/consultation/contract.ts';
import { historyContract } from '../features/history/contract.ts';
import { libraryContract } from '../features/library/contract.ts';
import { packsContract } from '../features/packs/contract.ts';
import { reportsContract } from '../features/reports/contract.ts';
import { shellContract } from '../features/shell/contract.ts';
import { vaultContract } from '../features/vault/contract.ts';
import type { Client, Handlers, Notifier } from './define.ts';

/** Everything that crosses between the window and the main process. */
export const contract = {
  consultation: consultationContract,
  history: historyContract,
  library: libraryContract,
  packs: packsContract,
  reports: reportsContract,
  shell: shellContract,
  vault: vaultContract,
};

type Contract = typeof contract;

export type Api = { readonly [Name in keyof Contract]: Client<Contract[Name]> };
export type AllHandlers = { readonly [Name in keyof Contract]: Handlers<Contract[Name]> };
export type Notifiers = { readonly [Name in keyof Contract]: Notifier<Contract[Name]> };
