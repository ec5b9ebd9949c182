import { expect, it } from 'vitest';
import { readNetworkFile } from '../../storage/network-file.ts';
import { fileWith, semeion } from './support.ts';

const link = { condition: 'flu', finding: 'fever', strength: 0.8 };
const network = {
  conditions: [
    { id: 'flu', prior: 0.01 },
    { id: '__proto__', prior: 0.25 },
  ],
  findings: [
    { id: 'fever', leak: 0.005 },
    { id: 'cough', leak: 0.1 },
  ],
  links: [link, { condition: 'flu', finding: 'cough', strength: 0.5 }],
};

function infer(cases: string, ...options: string[]) {
  const files = [
    '--network',
    fileWith('network.json', JSON.stringify(network)),
    '--cases',
    fileWith('cases.jsonl', cases),
  ];
  const { status, stdout, stderr } = semeion('infer', ...files, ...options);
  return {
    status,
    stderr,
    lines: stdout
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  };
}

it('prints every posterior for each case, in order, from a file as Windows saves it', () => {
  const { lines } = infer('\uFEFF{"id":"a","present":["fever"],"absent":[],"note":1}\r\n\r\n{"id":7,"present":[]}\r\n');
  expect(lines).toMatchObject([
    { id: 'a', engine: 'exact', ms: expect.any(Number), posteriors: { flu: expect.closeTo(0.618, 3) } },
    { id: 7, posteriors: { flu: expect.closeTo(0.01, 12) } },
  ]);
  expect(Object.keys(lines[0].posteriors)).toEqual(['flu', '__proto__']);
});

it('lists the unasked findings by their gain', () => {
  const [{ questions }] = infer('{"id":"a","present":["fever"]}', '--questions', '3').lines;
  expect(questions).toEqual([{ finding: 'cough', gain: expect.closeTo(0.163, 2) }]);
});

it('adds margins when it samples', () => {
  expect(infer('{"id":"a","present":["fever","cough"]}', '--engine', 'sampler').lines).toMatchObject([
    { engine: 'sampler', posteriors: { flu: expect.closeTo(0.899, 2) }, margins: { flu: expect.closeTo(0, 2) } },
  ]);
});

it.each([
  [
    '{"id":"a","present":[]}\n{"id":"b","present":["rash"]}',
    /^semeion: .*cases.jsonl, line 2: Unknown finding "rash"\n$/,
  ],
  ['{"id":"a","Present":["fever"]}', /line 1: a case needs a "present"/],
  ['[\n{"id":"a","present":[]}\n]', /line 1: not valid JSON .*one whole object\n$/],
  ['', /cases.jsonl has no cases/],
])('names the line and the cause in %s', (cases, message) => {
  expect(infer(cases)).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
});

it.each([
  [{ links: [link, link] }, 'links.1: the link from "flu" to "fever" is given twice'],
  [{ links: [{ ...link, condition: 'cold' }] }, 'links.0: unknown condition "cold"'],
  [{ links: [{ ...link, finding: 'rash' }] }, 'links.0: unknown finding "rash"'],
  [{ links: [{ ...link, strength: 80 }] }, 'links.0.strength'],
  [{ conditions: [...network.conditions, { id: 'flu', prior: 0 }] }, 'conditions.2: the id "flu" is given twice'],
  [{ findings: [...network.findings, { id: 'fever', leak: 1 }] }, 'findings.2: the id "fever" is given twice'],
  [{ findings: [{ id: 'fever' }] }, 'findings.0.leak'],
])('refuses a network file with %j', (change, message) => {
  const path = fileWith('bad.json', JSON.stringify({ ...network, ...change }));
  expect(() => readNetworkFile(path)).toThrow(`${path}: ${message}`);
});
