import type { Condition, CodeableConcept, Observation, Patient, Reference, RiskAssessment } from 'fhir/r4.js';
import type { Snapshot } from '../consultation/snapshot.ts';
import { formatAge } from '../wording.ts';
import { SUGGESTIONS_CAVEAT, SUGGESTIONS_TITLE, type ReportedFinding, type SuggestionList } from './report.ts';

const STATE_CODES = {
  present: { code: '52101004', display: 'Present' },
  absent: { code: '2667000', display: 'Absent' },
};

const CATEGORIES: Partial<Record<ReportedFinding['kind'], string>> = {
  examination: 'exam',
  laboratory: 'laboratory',
  imaging: 'imaging',
};

/** What all the clinical resources of one document point to. */
export interface Context {
  readonly subject: Reference;
  readonly encounter: Reference;
}

export function loinc(code: string, display: string): CodeableConcept {
  return { coding: [{ system: 'http://loinc.org', code, display }] };
}

function conditionCode({ name, icd10 }: { name: string; icd10?: string }): CodeableConcept {
  return { coding: icd10 ? [{ system: 'http://hl7.org/fhir/sid/icd-10', code: icd10 }] : undefined, text: name };
}

export function patientResource({ patientName, sex }: Snapshot): Patient {
  const text = patientName.trim();
  return { resourceType: 'Patient', name: text ? [{ text }] : undefined, gender: sex ?? 'unknown' };
}

/** An age is recorded as it was given; a birth date worked out from it would be an invention. */
export function ageResource(age: number, context: Context): Observation {
  const years = { value: Number(age.toFixed(3)), unit: 'years', system: 'http://unitsofmeasure.org', code: 'a' };
  return {
    resourceType: 'Observation',
    status: 'final',
    code: { ...loinc('30525-0', 'Age'), text: 'Age' },
    ...context,
    valueQuantity: age === 0 ? { ...years, value: 1, comparator: '<' } : years,
    note: age < 2 ? [{ text: formatAge(age) }] : undefined,
  };
}

export function findingResource({ name, state, kind, detail }: ReportedFinding, context: Context): Observation {
  const code = CATEGORIES[kind];
  const system = 'http://terminology.hl7.org/CodeSystem/observation-category';
  return {
    resourceType: 'Observation',
    status: 'final',
    category: code ? [{ coding: [{ system, code }] }] : undefined,
    code: { text: name },
    ...context,
    valueCodeableConcept: { coding: [{ system: 'http://snomed.info/sct', ...STATE_CODES[state] }], text: state },
    note: detail ? [{ text: detail }] : undefined,
  };
}

export function diagnosisResource(
  diagnosis: { name: string; icd10?: string },
  asserter: Reference | undefined,
  context: Context,
): Condition {
  const system = 'http://terminology.hl7.org/CodeSystem/condition-category';
  const category = [{ coding: [{ system, code: 'encounter-diagnosis' }] }];
  return { resourceType: 'Condition', category, code: conditionCode(diagnosis), ...context, asserter };
}

/** Suggestions are never Conditions, which a receiving system could file as diagnoses. */
export function suggestionsResource(
  { title, conditions }: SuggestionList,
  performer: Reference,
  context: Context,
): RiskAssessment {
  return {
    resourceType: 'RiskAssessment',
    status: 'final',
    code: { text: `${SUGGESTIONS_TITLE}: ${title}` },
    ...context,
    performer,
    prediction: conditions.map((condition) => ({
      outcome: conditionCode(condition),
      // R4 takes a percentage. As everywhere, it is never 0 or 100.
      probabilityDecimal: Math.min(99.9, Math.max(0.001, Number((condition.probability * 100).toPrecision(3)))),
    })),
    note: [{ text: SUGGESTIONS_CAVEAT }],
  };
}
