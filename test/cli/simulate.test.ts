import { expect, it } from 'vitest';
import { fileWith, jsonLines, semeion } from './support.ts';

const links = ['cold fever', 'flu fever', 'flu aches'].map((link) => link.split(' '));
const network = fileWith(
  'network.json',
  JSON.stringify({
    conditions: Object.entries({ cold: 0.05, flu: 0.02 }).map(([id, prior]) => ({ id, prior })),
    findings: ['fever', 'itch', 'aches'].map((id) => ({ id, leak: 0.01 })),
    links: links.map(([condition, finding]) => ({ condition, finding, strength: 0.8 })),
  }),
);
const patient = { id: 'p0', condition: 'flu', first: 'fever', present: ['fever', 'aches'] };

function simulate(lines, questions = '1') {
  const patients = fileWith('patients.jsonl', jsonLines(lines));
  const options = ['--network', network, '--patients', patients, '--questions', questions];
  return semeion('simulate', ...options);
}

it('prints what was asked and the rank, with a summary apart', () => {
  const { stdout, stderr } = simulate([patient]);
  expect(JSON.parse(stdout)).toEqual({ id: 'p0', asked: ['aches'], rank: 1 });
  expect(stderr).toContain('top-1 100.0%');
  expect(JSON.parse(simulate([patient], '0').stdout)).toEqual({ id: 'p0', asked: [], rank: 2 });
});

it.each([
  [{ condition: 'gout' }, 'line 2: Unknown condition "gout"'],
  [{ present: ['rash'] }, 'line 2: Unknown finding "rash"'],
])('refuses %j before it starts', (fault, message) => {
  expect(simulate([patient, { ...patient, ...fault }])).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
