import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { importKnowledge } from '../../../storage/knowledge/exchange/import.ts';

const root = mkdtempSync(join(tmpdir(), 'semeion-knowledge-'));
afterAll(() => rmSync(root, { recursive: true }));

/** A path in this test file's own folder, written if there is content for it. */
export function file(name: string, content?: string | Uint8Array) {
  const path = join(root, name);
  mkdirSync(dirname(path), { recursive: true });
  if (content !== undefined) writeFileSync(path, content);
  return path;
}

export async function imported(name: string, content?: string | Uint8Array) {
  return (await importKnowledge(file(name, content))).knowledge;
}

export const linksOf = ({ conditions }) => Object.fromEntries(conditions.map(({ id, links }) => [id, links]));
