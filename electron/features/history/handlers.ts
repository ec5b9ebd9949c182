import type { Records } from '../../../storage/records/records.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Desk } from '../consultation/desk.ts';
import type { historyContract } from './contract.ts';

export function historyHandlers(desk: Desk, records: () => Records): Handlers<typeof historyContract> {
  return {
    search(query) {
      desk.saveSnapshot();
      return records().search(query);
    },
    async show({ id }) {
      const { status, follows } = desk.load(id);
      return { status, follows, snapshot: await desk.snapshotOf(id), audit: records().audit(id) };
    },
    delete: ({ id }) => desk.delete(id),
  };
}
