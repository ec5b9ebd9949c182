import type { SpawnSyncOptions } from 'node:child_process';
import { InputError } from '../../core/errors.ts';
import { APP_ROOT } from '../../storage/app-root.ts';
import { attempt } from './node.mjs';

export const IS_ROOT = process.getuid?.() === 0;

/** Runs a command that must succeed, in the project's folder. */
export function run(command: string, args: readonly string[], options: SpawnSyncOptions = {}): void {
  if (!attempt(command, args, { cwd: APP_ROOT, stdio: 'inherit', ...options })) {
    throw new InputError(`Failed: ${[command, ...args].join(' ')}`);
  }
}
