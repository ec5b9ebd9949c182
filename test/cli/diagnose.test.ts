import { describe, expect, it } from 'vitest';
import { fileWith, jsonLines, semeion } from './support.ts';

const CYSTITIS = 'dysuria, frequency, no fever';

describe('diagnose', () => {
  it('prints a table that says what the knowledge is', () => {
    const { stdout, status } = semeion('diagnose', CYSTITIS, '--age', '24', '--sex', 'F');
    expect(status).toBe(0);
    expect(stdout).toMatch(/Differential \(exact\)\n.*Acute cystitis +N30\.0/);
    expect(stdout).toContain('model-authored');
  });

  it('answers cases in order, with the implied findings too', () => {
    const cases = [
      { id: 'a', age: 24, sex: 'female', text: `${CYSTITIS}, suprapubic pain` },
      { id: 'b', age: null, sex: null, text: '' },
      { id: 'c', age: '62', sex: 'M', text: 'central chest pain, sweating' },
    ];
    const { stdout } = semeion('diagnose', '--cases', fileWith('cases.jsonl', `\uFEFF${jsonLines(cases)}\r\n\r\n`));
    const [a, b, c] = stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(a.differential).toHaveLength(10);
    expect(a.findings).toContainEqual({ id: 'abdominal-pain', name: 'Abdominal pain', state: 'present' });
    expect(a.findings).toContainEqual({ id: 'fever', name: 'Fever', state: 'absent' });
    expect(a.questions[0]).toMatchObject({ text: expect.any(String), gain: expect.any(Number) });
    expect(b).toMatchObject({ id: 'b', differential: [], dontMiss: [] });
    expect(c).toMatchObject({ age: 62, sex: 'male' });
    expect(c.differential[0].id).toBe('acute-coronary-syndrome');
  });

  it('reads one note, from the wordings filed by the build, as it reads cases', () => {
    const text = '67M 3/7 cough + fever, nil haemoptysis, chest clear, ex-smoker, normal troponin';
    const alone = JSON.parse(semeion('diagnose', text, '--format', 'json').stdout);
    const among = JSON.parse(
      semeion('diagnose', '--cases', fileWith('one.jsonl', jsonLines([{ id: 'note', text }]))).stdout,
    );
    expect({ ...alone, ms: 0 }).toEqual({ ...among, ms: 0 });
  });

  it('writes the reports', () => {
    expect(semeion('diagnose', CYSTITIS, '--format', 'text', '--author', 'Dr Test').stdout).toContain('Dr Test');
    expect(JSON.parse(semeion('diagnose', CYSTITIS, '--format', 'fhir').stdout).type).toBe('document');
  });

  it.each([
    [['diagnose'], 'either a note in quotes or --cases'],
    [['diagnose', 'cough', '--age', '200'], 'Give an age in years'],
    [['diagnose', 'cough', '--knowledge', 'package.json'], 'package.json is not a knowledge pack'],
    [['diagnose', '--cases', fileWith('bad.jsonl', '\n{"id":"a","sex":"x","text":""}')], 'bad.jsonl, line 2: sex'],
  ])('refuses %j', (args, message) => {
    expect(semeion(...args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  });
});

it('evaluate counts the hits and lists the misses', () => {
  const cases = [
    { id: 'hit', age: 24, sex: 'female', text: CYSTITIS, icd10: ['N30'] },
    { id: 'miss', age: 24, sex: 'female', text: CYSTITIS, icd10: ['S93'] },
  ];
  const file = fileWith('labelled.jsonl', jsonLines(cases));
  const { stdout } = semeion('evaluate', '--cases', file);
  expect(stdout).toMatch(/all +2 +50\.0% +50\.0% +50\.0%/);
  expect(stdout).toMatch(/miss +S93 +>10 +Acute cystitis/);
  expect(semeion('evaluate', '--cases', file, '--totals').stdout).not.toContain('S93');
});

it('knowledge stats shows that general practice is covered', () => {
  const stats = JSON.parse(semeion('knowledge', 'stats', '--json').stdout);
  for (const [name, least] of Object.entries({ conditions: 800, findings: 1500, riskFactors: 200, links: 20_000 })) {
    expect(stats[name]).toBeGreaterThanOrEqual(least);
  }
});
