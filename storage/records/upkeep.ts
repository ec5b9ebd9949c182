import { setImmediate } from 'node:timers/promises';
import { backUp, ownBackups } from './backups.ts';
import type { Places } from './folder.ts';
import { DAY_MS } from './rotation.ts';
import type { Store } from './store.ts';

const BACKUP_EVERY_MS = 3_600_000;
const EXPIRED_AT_ONCE = 5;

/** Makes a backup if one is due. The retention time is applied only once there is a fresh backup. */
export async function keepUp(places: Places, store: Store, retentionDays?: number): Promise<void> {
  const ages = (await ownBackups(places, store.key)).map(({ at }) => Date.now() - Date.parse(at));
  if (!ages.some((age) => age >= 0 && age < BACKUP_EVERY_MS)) await backUp(places, store.file, store.key);
  if (!retentionDays) return;
  const before = new Date(Date.now() - retentionDays * DAY_MS);
  while (store.expire(before, EXPIRED_AT_ONCE) > 0) await setImmediate();
}
