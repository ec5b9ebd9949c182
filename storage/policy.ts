import { statSync } from 'node:fs';
import { isAbsolute, posix, win32 } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from './json-files.ts';

const MINUTES_A_DAY = 24 * 60;

const fullPath = z.string().refine(isAbsolute, 'Expected a full path');

/** Strict, so that a misspelt setting is reported and not silently without effect. */
const policySchema = z.strictObject({
  /** Lines of text at the head of a report. */
  letterhead: z.string().max(1000).optional(),
  lockMinutes: z.number().positive().max(MINUTES_A_DAY).optional(),
  /** Consultations that began longer ago are erased. Absent, none are. */
  retentionDays: z.int().min(1).max(100_000).optional(),
  backupFolder: fullPath.optional(),
  knowledgePack: fullPath.optional(),
});

/** What a clinic's IT has set for every account on the machine. */
export type Policy = z.infer<typeof policySchema>;

export function policyPath(platform: NodeJS.Platform = process.platform, env = process.env): string {
  if (platform === 'win32') return win32.join(env.ProgramData ?? 'C:\\ProgramData', 'Semeion', 'policy.json');
  return posix.join(platform === 'darwin' ? '/Library/Application Support/Semeion' : '/etc/semeion', 'policy.json');
}

/** The first of the files that exists; an empty policy if none does. A broken file throws an InputError. */
export function readPolicy(paths: readonly string[]): Policy {
  const path = paths.find(mayExist);
  return path ? readJsonFile(path, policySchema) : {};
}

/** A policy in a folder that this account cannot enter must be reported, not passed over. */
function mayExist(path: string): boolean {
  try {
    return statSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return true;
  }
}
