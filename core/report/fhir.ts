import type { Bundle, BundleEntry, CompositionSection, FhirResource, Narrative, Reference } from 'fhir/r4.js';
import { v5 as nameBasedUuid } from 'uuid';
import type { Snapshot } from '../consultation/snapshot.ts';
import {
  ageResource,
  diagnosisResource,
  findingResource,
  loinc,
  patientResource,
  suggestionsResource,
} from './fhir-resources.ts';
import { definitions, findingsTable, lines, suggestionsBlock } from './fragments.ts';
import { markup, printable, type Markup } from './markup.ts';
import { buildReport, SUGGESTIONS_TITLE } from './report.ts';

/** A FHIR R4 document. Its ids follow from the consultation, so exporting it again gives the same document. */
export function fhirReport(original: Snapshot): Bundle {
  const snapshot = cleaned(original);
  const { id, startedAt, age, diagnosis, appVersion } = snapshot;
  const { heading, note, findings, conclusions, suggestions, provenance } = buildReport(snapshot);
  const documentId = nameBasedUuid(JSON.stringify(snapshot), id);
  const entries: BundleEntry[] = [];

  function entryFor(resource: FhirResource, name: string): BundleEntry {
    const uuid = nameBasedUuid(name, documentId);
    return { fullUrl: `urn:uuid:${uuid}`, resource: { ...resource, id: uuid } };
  }

  function add(resource: FhirResource): Reference {
    const entry = entryFor(resource, String(entries.length));
    entries.push(entry);
    return { reference: entry.fullUrl };
  }

  const subject = add(patientResource(snapshot));
  const author = snapshot.author.trim();
  const clinician = author ? add({ resourceType: 'Practitioner', name: [{ text: author }] }) : undefined;
  const device = add({
    resourceType: 'Device',
    deviceName: [{ name: 'Semeion', type: 'model-name' }],
    version: [{ value: appVersion }],
  });
  const encounter = add({
    resourceType: 'Encounter',
    identifier: [identifier(id)],
    status: 'unknown',
    class: { system: 'http://terminology.hl7.org/CodeSystem/v3-ActCode', code: 'AMB', display: 'ambulatory' },
    subject,
    period: { start: startedAt },
  });
  const context = { subject, encounter };

  const sections = [
    section('Consultation', definitions(heading), age === null ? [] : [add(ageResource(age, context))]),
  ];
  if (note) sections.push(section('Note', lines(note)));
  if (findings.length > 0) {
    const stated = findings.flatMap(({ present, absent }) => [...present, ...absent]);
    const references = stated.map((finding) => add(findingResource(finding, context)));
    sections.push(section('Stated findings', findingsTable(findings), references));
  }
  if (conclusions.length > 0) {
    const references = diagnosis?.name.trim() ? [add(diagnosisResource(diagnosis, clinician, context))] : [];
    sections.push(section("Clinician's conclusions", definitions(conclusions), references));
  }
  if (suggestions) {
    const references = suggestions.lists.map((list) => add(suggestionsResource(list, device, context)));
    sections.push({ ...section(SUGGESTIONS_TITLE, suggestionsBlock(suggestions), references), author: [device] });
  }
  sections.push(section('Versions', lines(provenance), [device]));

  const composition: FhirResource = {
    resourceType: 'Composition',
    identifier: identifier(id),
    status: 'final',
    type: loinc('11488-4', 'Consult note'),
    ...context,
    date: startedAt,
    author: [clinician ?? device],
    title: 'Consultation report',
    section: sections,
  };
  return cleaned<Bundle>({
    resourceType: 'Bundle',
    identifier: identifier(documentId),
    type: 'document',
    timestamp: startedAt,
    entry: [entryFor(composition, 'composition'), ...entries],
  });
}

function identifier(uuid: string): { system: string; value: string } {
  return { system: 'urn:ietf:rfc:3986', value: `urn:uuid:${uuid}` };
}

function section(title: string, content: Markup, entries: Reference[] = []): CompositionSection {
  const div = markup`<div xmlns="http://www.w3.org/1999/xhtml">${content}</div>`.source;
  const text: Narrative = { status: 'additional', div };
  return { title, text, entry: entries.length > 0 ? entries : undefined };
}

/** Without undefined fields, and without the characters that FHIR forbids in a string. */
function cleaned<T>(data: T): T {
  return JSON.parse(JSON.stringify(data, (_key, value) => (typeof value === 'string' ? printable(value) : value)));
}
