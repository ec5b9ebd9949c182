import type { Candidate } from '../core/consultation/assessment.ts';
import type { StatedFinding } from '../core/consultation/findings.ts';
import type { Snapshot } from '../core/consultation/snapshot.ts';
import { formatCourse, formatPatient, formatProbability, URGENCY_LABELS } from '../core/wording.ts';

const BAR_WIDTH = 16;

/** A consultation for a person at a terminal. */
export function differentialTable(snapshot: Snapshot): string {
  const { findings, assessment, knowledge } = snapshot;
  const listed = (state: StatedFinding['state']): string =>
    findings
      .filter((finding) => finding.state === state)
      .map(describe)
      .join('; ');
  const read = [
    ['Patient', formatPatient(snapshot)],
    ['Present', listed('present') || 'Nothing was recognised in the note.'],
    ['Absent', listed('absent')],
  ].flatMap(([label, text]) => (text ? `${label.padEnd(9)}${text}` : []));

  const { differential = [], dontMiss = [], alerts = [], unexplained = [], questions = [], engine } = assessment ?? {};
  const nameWidth = Math.max(0, ...[...differential, ...dontMiss].map(({ name }) => name.length));
  const row = (candidate: Candidate): string => candidateRow(candidate, nameWidth);
  const sections: [string, string[]][] = [
    ['Alerts', alerts.map(({ name, urgency }) => `${URGENCY_LABELS[urgency]}: ${name}`)],
    [`Differential (${engine === 'exact' ? 'exact' : 'estimated'})`, differential.map(row)],
    ["Don't miss", dontMiss.map(row)],
    ['Not explained by the list', unexplained.map(({ name }) => name)],
    ['Ask next', questions.map(({ text, stage }) => (stage === 'history' ? text : `${text} (${stage})`))],
  ];

  return [
    read.join('\n'),
    ...sections.filter(([, lines]) => lines.length > 0).map(([title, lines]) => [title, ...lines].join('\n  ')),
    `${knowledge.name} ${knowledge.version}. ${knowledge.notice}`,
  ].join('\n\n');
}

function describe({ name, value, course }: StatedFinding): string {
  const detail = value ?? (course && formatCourse(course));
  return detail ? `${name} (${detail})` : name;
}

function candidateRow({ name, icd10 = '', urgency, probability }: Candidate, nameWidth: number): string {
  const bar = '█'.repeat(Math.round(probability * BAR_WIDTH)).padEnd(BAR_WIDTH, '·');
  const cells = [
    formatProbability(probability).padStart(5),
    bar,
    name.padEnd(nameWidth),
    icd10.padEnd(5),
    urgency ? URGENCY_LABELS[urgency] : '',
  ];
  return cells.join('  ').trimEnd();
}
