import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

export const folder = mkdtempSync(join(tmpdir(), 'semeion-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function fileWith(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

export const jsonLines = (values: unknown[]) => values.map((value) => JSON.stringify(value)).join('\n');

/** Runs the command as it is installed, from its bundle. */
export function semeion(...args: string[]) {
  return spawnSync(process.execPath, ['scripts/semeion.mjs', ...args], { encoding: 'utf8' });
}
