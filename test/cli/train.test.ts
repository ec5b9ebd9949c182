import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tinyDescription } from '../core/recognition/fixtures.ts';
import { fileWith, folder, semeion } from './support.ts';

const [network, out] = [fileWith('network.json', JSON.stringify(tinyDescription)), join(folder, 'model')];
const train = (...args) => semeion('train', '--out', out, ...args);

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
