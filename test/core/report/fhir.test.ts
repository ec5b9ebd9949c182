import { indexStructureDefinitionBundle, validateResource } from '@medplum/core';
import { readJson } from '@medplum/definitions';
import * as fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { fhirReport } from '../../../core/report/fhir.ts';
import { BARE, EXAMPLE } from './example.ts';

beforeAll(() => {
  indexStructureDefinitionBundle(readJson('fhir/r4/profiles-types.json'));
  indexStructureDefinitionBundle(readJson('fhir/r4/profiles-resources.json'));
}, 60_000);

/** The validator throws on errors. Its only warnings are that it cannot tell a type from a `urn:uuid:` reference. */
function expectValid(bundle) {
  for (const resource of [bundle, ...bundle.entry.map((entry) => entry.resource)]) {
    expect(validateResource(resource).filter(({ details }) => !/reference/i.test(details.text))).toEqual([]);
  }
  const urls = bundle.entry.map(({ fullUrl }) => fullUrl);
  const references = [...JSON.stringify(bundle).matchAll(/"reference":"([^"]*)"/g)].map((match) => match[1]);
  expect(new Set(urls).size).toBe(urls.length);
  expect(new Set(references)).toEqual(new Set(urls.slice(1)));
  expect(bundle.entry[0].resource.resourceType).toBe('Composition');
}

const resources = (snapshot, type) =>
  fhirReport(snapshot).entry.flatMap(({ resource }) => (resource.resourceType === type ? [resource] : []));

it.each([EXAMPLE, BARE, { ...EXAMPLE, author: '', age: 0 }])('is a valid R4 document', (snapshot) => {
  expectValid(fhirReport(snapshot));
});

it('is checked by a validator that does refuse faults', () => {
  const bundle = fhirReport(EXAMPLE);
  delete bundle.entry[0].resource.author;
  expect(() => validateResource(bundle)).toThrow(/Missing required property/);
});

it('stays valid whatever is typed', async () => {
  const text = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('', ' ', '\u0007', '\ud800', '<p>\u000b'));
  const typed = fc.record({
    note: text,
    author: text,
    patientName: text,
    plan: text,
    diagnosis: fc.record({ name: text }),
  });
  await fc.assert(
    fc.property(typed, (fields) => expectValid(fhirReport({ ...EXAMPLE, ...fields }))),
    { numRuns: 40 },
  );
}, 60_000);

it("files only the GP's diagnosis as a Condition", () => {
  expect(resources(EXAMPLE, 'Condition').map(({ code }) => code.coding[0].code)).toEqual(['J20.9']);
  expect(resources({ ...EXAMPLE, diagnosis: null }, 'Condition')).toEqual([]);
  const [{ prediction }] = resources(EXAMPLE, 'RiskAssessment');
  expect(prediction.map(({ probabilityDecimal }) => probabilityDecimal)).toEqual([99.9, 21, 0.001]);
});

it('keeps a denial a denial, and invents no birth date or clinician', () => {
  const denied = resources(EXAMPLE, 'Observation').filter((each) => each.valueCodeableConcept?.text === 'absent');
  expect(denied.map(({ code }) => code.text)).toEqual(['Haemoptysis']);
  expect(resources(EXAMPLE, 'Patient')[0]).not.toHaveProperty('birthDate');
  expect(resources(BARE, 'Practitioner')).toEqual([]);
});

it('gives the same document twice, and a new identifier after a change', () => {
  expect(fhirReport(EXAMPLE)).toEqual(fhirReport(structuredClone(EXAMPLE)));
  expect(fhirReport({ ...EXAMPLE, plan: 'Admit.' }).identifier).not.toEqual(fhirReport(EXAMPLE).identifier);
});
