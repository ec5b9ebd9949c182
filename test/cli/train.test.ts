import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tinyDescription } from '../core/recognition/fixtures.ts';

const folder = mkdtempSync(join(tmpdir(), 'semeion-train-'));
const [network, out] = [join(folder, 'network.json'), join(folder, 'model')];
writeFileSync(network, JSON.stringify(tinyDescription));
const train = (...args) =>
  spawnSync(process.execPath, ['cli/main.ts', 'train', '--out', out, ...args], { encoding: 'utf8' });

test('trains a system by name, on WebAssembly too, and prints its model card', () => {
  const options = '--units 4 --cell gru --sharpen --steps 2 --backend wasm'.split(' ');
  const { stdout } = train('dlirrn', '--network', network, ...options);
  const recipe = { system: 'dlirrn', cell: 'gru', sharpen: true };
  expect(JSON.parse(stdout)).toMatchObject({ recipe, spent: { steps: 2 }, backend: 'wasm' });
  expect(readdirSync(out).sort()).toEqual(['model-card.json', 'weights.json']);
});

test.each([
  [['rrn'], /--network/],
  [['--complaint-first'], /--complaint-first does not apply to shared-cell/],
  [['--steps', 'many'], /--steps/],
  [['--seed', ''], /--seed/],
])('refuses %j', (args, message) => {
  const { status, stderr } = train(...args);
  expect(status).toBe(1);
  expect(stderr).toMatch(message);
});
