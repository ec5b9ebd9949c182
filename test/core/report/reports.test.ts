import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { findingsOf } from '../../../core/consultation/findings.ts';
import { toSnapshot } from '../../../core/consultation/snapshot.ts';
import { EMPTY_STATE } from '../../../core/consultation/state.ts';
import { fhirReport } from '../../../core/report/fhir.ts';
import { htmlReport } from '../../../core/report/html.ts';
import { textReport } from '../../../core/report/text.ts';
import { smallModel } from '../../support/small-model.ts';
import { BARE, EXAMPLE } from './example.ts';

describe.each([
  ['text', (snapshot) => textReport(snapshot, { suggestions: true })],
  ['html', (snapshot) => htmlReport(snapshot, {}).split('</style>')[1]],
  ['fhir', (snapshot) => JSON.stringify(fhirReport(snapshot))],
])('the %s report', (_name, render) => {
  it.each([EXAMPLE, BARE])("states the knowledge's notice and version once", (snapshot) => {
    expect(render(snapshot).split('Not for patients.')).toHaveLength(2);
    expect(render(snapshot).split('version 7.3')).toHaveLength(2);
    expect(render(snapshot)).toContain('Semeion 9.8.7');
  });

  it('names its author, and makes none up', () => {
    expect(render(EXAMPLE)).toContain('Test Clinician');
    expect(render(BARE)).toContain('not recorded');
  });

  it("labels the suggestions and puts them after the GP's diagnosis", () => {
    expect(render(EXAMPLE)).toMatch(
      /Acute bronchitis[^]*Semeion's suggestions[^]*Possible sepsis[^]*Pulmonary embolism/,
    );
  });

  it('never rules a condition in or out', () => {
    expect(render(EXAMPLE)).not.toMatch(/(?<![\d.])(0|100)%/);
  });

  it('says when the figures are estimates', () => {
    expect(render({ ...EXAMPLE, assessment: { ...EXAMPLE.assessment, engine: 'sampler' } })).toContain('estimated');
  });

  it('leaves out implied findings', () => {
    const model = smallModel({
      findings: {
        pain: { name: 'Any ache', leak: 0.1 },
        toe: { name: 'Sore toe', parent: 'pain', share: 0.1 },
        rash: { name: 'Rash', leak: 0.1 },
        blisters: { name: 'Blisters', parent: 'rash', share: 0.1 },
      },
    });
    const answers = [
      { id: 'toe', state: 'present' },
      { id: 'rash', state: 'absent' },
    ];
    const state = { ...EMPTY_STATE, answers };
    const report = render(toSnapshot(BARE, state, findingsOf(model, state), null));
    expect(report).toMatch(/Sore toe[^]*Rash/);
    expect(report).not.toMatch(/Any ache|Blisters/);
  });
});

describe('the copied note', () => {
  it("holds the GP's record and no suggestions", () => {
    expect(textReport(EXAMPLE, { suggestions: false }).split('\n').slice(1)).toEqual([
      'Patient: Łucja Nguyễn; Female, 67 years',
      'Author: Test Clinician',
      '',
      ...`Note: ${EXAMPLE.note}`.split('\n'),
      '',
      'History, present: Cough (about 3 days)',
      'History, absent: Haemoptysis',
      'Background, present: Current smoker',
      'Examination, present: Raised temperature (38.4 °C)',
      '',
      'Diagnosis: Acute bronchitis (ICD-10 J20.9)',
      'Plan: Fluids and rest.',
      'Review in 48 hours.',
      'Safety net: Return if breathless.',
      '',
      'Semeion 9.8.7, with the knowledge "Test pack", version 7.3. Not for patients.',
    ]);
  });

  it('reports a reading once, and not as every finding that it rules out', () => {
    const measured = (name, state, value) => ({ id: name, name, state, value, kind: 'examination' });
    const findings = [
      measured('Low temperature', 'absent', '38.4 °C'),
      measured('Fever (measured)', 'present', '38.4 °C'),
      measured('Fast pulse', 'absent', '70 /min'),
      measured('Slow pulse', 'absent', '70 /min'),
    ];
    expect(textReport({ ...BARE, findings }, { suggestions: false })).toContain(
      '\n\nExamination, present: Fever (measured), 38.4 °C\nExamination, absent: Fast pulse (70 /min)\n\n',
    );
  });

  it('lists suggestions with whatever codes and urgency the knowledge has', () => {
    const note = textReport(EXAMPLE, { suggestions: true });
    expect(note).toContain('- Pneumonia (ICD-10 J18.9), >99%, Same day\n');
    expect(note).toContain('- Uncoded illness, <0.1%\n');
  });
});

it('gives the printed page the same tags whatever anyone types', async () => {
  const tagsWith = (text) => {
    const assessment = { ...EXAMPLE.assessment, pinned: [{ name: text, icd10: text, probability: 0.5 }] };
    const texts = { note: text, plan: text, author: text, patientName: text, diagnosis: { name: text, icd10: text } };
    const findings = [{ name: text, value: text, state: 'present', kind: 'history' }];
    const knowledge = { name: text, version: text, notice: text };
    const page = htmlReport({ ...EXAMPLE, ...texts, assessment, findings, knowledge }, { letterhead: text });
    return page.match(/<[^>]*>/g);
  };
  const piece = fc.constantFrom('<', '>', '"', '&', '</style>', '<iframe>', '<!--', 'a');
  await fc.assert(
    fc.property(fc.string({ unit: piece }), (text) => void expect(tagsWith(`x${text}`)).toEqual(tagsWith('x'))),
  );
});
