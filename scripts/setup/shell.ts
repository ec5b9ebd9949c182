import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { APP_ROOT } from '../../storage/app-root.ts';

/** Where downloads that outlive a checkout are kept. */
export const CACHE: string = process.env.SEMEION_CACHE ?? join(homedir(), '.cache', 'semeion');
export const IS_ROOT = process.getuid?.() === 0;

/** Runs a command in the project's folder and says whether it succeeded. Its output goes to standard error. */
export function attempt(command: string, args: readonly string[], options: SpawnSyncOptions = {}): boolean {
  const defaults: SpawnSyncOptions = { cwd: APP_ROOT, stdio: ['ignore', 2, 2], shell: process.platform === 'win32' };
  return spawnSync(command, args, { ...defaults, ...options }).status === 0;
}

/** Runs a command that must succeed. */
export function run(command: string, args: readonly string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(command, args, { stdio: 'inherit', ...options })) {
    throw new InputError(`Failed: ${[command, ...args].join(' ')}`);
  }
}
