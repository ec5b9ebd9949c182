import type { Assessment, Candidate, Named } from '../consultation/assessment.ts';
import type { StatedFinding } from '../consultation/findings.ts';
import type { Snapshot } from '../consultation/snapshot.ts';
import { causesOfAlert, formatCourse, formatPatient, formatProbability, URGENCY_LABELS } from '../wording.ts';

export const SUGGESTIONS_TITLE = "Semeion's suggestions";
export const SUGGESTIONS_CAVEAT = "Computed from the stated findings; not the clinician's diagnosis.";

const GROUP_TITLES: Record<StatedFinding['kind'], string> = {
  history: 'History',
  'risk-factor': 'Background',
  examination: 'Examination',
  bedside: 'Tests',
  laboratory: 'Tests',
  imaging: 'Tests',
};

export interface Labelled {
  readonly label: string;
  readonly text: string;
}

export interface ReportedFinding extends StatedFinding {
  /** The measurement and the answered time course; may be empty. */
  readonly detail: string;
  /** "Cough (about 3 days)". */
  readonly text: string;
}

export interface FindingGroup {
  readonly title: string;
  readonly present: readonly ReportedFinding[];
  readonly absent: readonly ReportedFinding[];
}

export interface Suggestion extends Pick<Candidate, 'name' | 'icd10' | 'probability'> {
  readonly chance: string;
  /** Empty where the knowledge gives none. */
  readonly urgency: string;
}

export interface SuggestionList {
  readonly title: string;
  readonly conditions: readonly Suggestion[];
}

export interface Suggestions {
  readonly alerts: readonly string[];
  readonly lists: readonly SuggestionList[];
  readonly unexplained: readonly string[];
}

/** What every format says. Parts that the consultation lacks are left out, never filled in. */
export interface Report {
  /** The date, the patient and the author. */
  readonly heading: readonly Labelled[];
  readonly note: string;
  readonly findings: readonly FindingGroup[];
  /** The GP's own diagnosis, plan and safety net. */
  readonly conclusions: readonly Labelled[];
  readonly suggestions: Suggestions | null;
  /** The versions, and how far the knowledge can be trusted. */
  readonly provenance: string;
}

export function buildReport(snapshot: Snapshot): Report {
  const { startedAt, patientName, author, diagnosis, assessment, knowledge, appVersion } = snapshot;
  const date = new Date(startedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return {
    heading: labelled({
      Date: date,
      Patient: [patientName.trim(), formatPatient(snapshot)].filter(Boolean).join('; '),
      Author: author.trim() || 'not recorded',
    }),
    note: snapshot.note.trim(),
    findings: groupFindings(snapshot.findings),
    conclusions: labelled({
      Diagnosis: diagnosis ? withCode(diagnosis) : '',
      Plan: snapshot.plan,
      'Safety net': snapshot.safetyNet,
    }),
    suggestions: assessment && suggestionsOf(assessment),
    provenance: `Semeion ${appVersion}, with the knowledge "${knowledge.name}", version ${knowledge.version}. ${knowledge.notice}`,
  };
}

export function withCode({ name, icd10 }: { name: string; icd10?: string }): string {
  return icd10 ? `${name} (ICD-10 ${icd10})` : name;
}

function labelled(texts: Record<string, string>): Labelled[] {
  return Object.entries(texts).flatMap(([label, text]) => (text.trim() ? { label, text: text.trim() } : []));
}

function groupFindings(findings: readonly StatedFinding[]): FindingGroup[] {
  const described = findings.filter(isWorthStating).map((finding) => {
    const detail = [finding.value, answeredCourse(finding)].filter(Boolean).join(', ');
    return { ...finding, detail, text: withDetail(finding.name, detail) };
  });
  return [...new Set(Object.values(GROUP_TITLES))].flatMap((title) => {
    const members = described.filter(({ kind }) => GROUP_TITLES[kind] === title);
    const { present = [], absent = [] } = Object.groupBy(members, ({ state }) => state);
    return members.length > 0 ? { title, present, absent } : [];
  });
}

/** One reading rules out several findings that nobody stated: 38.4 °C is neither low nor 39 °C. It is reported once. */
function isWorthStating(finding: StatedFinding, _place: number, all: readonly StatedFinding[]): boolean {
  if (finding.state === 'present' || !finding.value) return true;
  const alike = all.filter(({ value }) => value === finding.value);
  return alike[0] === finding && alike.every(({ state }) => state === 'absent');
}

/** A course read from the note is partly inferred, so the note's own words stand for it. An answered length is a band. */
function answeredCourse({ answeredCourse: course }: StatedFinding): string | undefined {
  return course && `${course.days === undefined ? '' : 'about '}${formatCourse(course)}`;
}

function withDetail(name: string, detail: string): string {
  if (!detail) return name;
  return name.endsWith(')') ? `${name}, ${detail}` : `${name} (${detail})`;
}

function suggestionsOf({
  engine,
  differential,
  pinned,
  dontMiss,
  alerts,
  unexplained,
}: Assessment): Suggestions | null {
  const names = (list: readonly Named[]): string[] => list.map(({ name }) => name);
  const lists = Object.entries({
    [`Differential (${engine === 'exact' ? 'exact' : 'estimated'} figures)`]: differential,
    'Pinned by the clinician': pinned,
    "Don't miss": dontMiss,
  }).flatMap(([title, conditions]) => (conditions.length > 0 ? { title, conditions: conditions.map(suggest) } : []));
  if (lists.length + alerts.length === 0) return null;
  return {
    alerts: alerts.map((alert) => {
      const reasons = causesOfAlert(alert);
      return `${URGENCY_LABELS[alert.urgency]}: ${alert.name}${reasons.length > 0 ? ` (${reasons.join('; ')})` : ''}`;
    }),
    lists,
    unexplained: names(unexplained),
  };
}

function suggest({ name, icd10, probability, urgency }: Candidate): Suggestion {
  const chance = formatProbability(probability);
  return { name, icd10, probability, chance, urgency: urgency ? URGENCY_LABELS[urgency] : '' };
}
