import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { BACKUP_EXTENSION } from './backup-file.ts';

export const DAY_MS = 86_400_000;
const DAYS_KEPT = 7;
const WEEKS_KEPT = 5;

const NAME = new RegExp(
  `^(\\d{4}-\\d\\d-\\d\\dT\\d\\d)-(\\d\\d)-(\\d\\d\\.\\d{3}Z)-(\\w{8})-v(\\d+)\\.${BACKUP_EXTENSION}$`,
);

export interface Backup {
  readonly path: string;
  /** ISO 8601, in UTC. */
  readonly at: string;
  /** Of the records' key. */
  readonly fingerprint: string;
  readonly format: number;
}

export function backupName({ at, fingerprint, format }: Omit<Backup, 'path'>): string {
  return `${at.replaceAll(':', '-')}-${fingerprint}-v${format}.${BACKUP_EXTENSION}`;
}

/** Newest first. A folder that cannot be read has none. */
export async function listBackups(folder: string): Promise<Backup[]> {
  const names = await readdir(folder).catch(() => []);
  return names
    .sort()
    .reverse()
    .flatMap((name) => {
      const match = NAME.exec(name);
      if (!match) return [];
      return { path: join(folder, name), at: match.slice(1, 4).join(':'), fingerprint: match[4], format: +match[5] };
    });
}

/**
 * Of backups given newest first, those to delete. The last of each format stays, for each of the latest days and
 * weeks that have one. Counting those, and not the calendar's, keeps a holiday or a wrong clock from emptying the folder.
 */
export function outdated(backups: readonly Backup[]): Backup[] {
  function lastOfEach(days: number, count: number): Backup[] {
    const periods = Map.groupBy(backups, ({ at }) => Math.floor(Date.parse(at) / DAY_MS / days));
    return [...periods.values()]
      .slice(0, count)
      .flatMap((period) => period.filter(({ format }, index) => format !== period[index - 1]?.format));
  }
  const kept = new Set([...lastOfEach(1, DAYS_KEPT), ...lastOfEach(7, WEEKS_KEPT)]);
  return backups.filter((backup) => !kept.has(backup));
}
