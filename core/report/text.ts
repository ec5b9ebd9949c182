import type { Snapshot } from '../consultation/snapshot.ts';
import {
  buildReport,
  SUGGESTIONS_CAVEAT,
  SUGGESTIONS_TITLE,
  withCode,
  type FindingGroup,
  type Labelled,
  type Suggestions,
} from './report.ts';

/** The short note for the record system. It has no columns, since those systems rarely keep spacing. */
export function textReport(snapshot: Snapshot, options: { suggestions: boolean }): string {
  const { heading, note, findings, conclusions, suggestions, provenance } = buildReport(snapshot);
  const paragraphs = [
    heading.map(line),
    note ? [`Note: ${note}`] : [],
    findings.flatMap(findingLines),
    conclusions.map(line),
    options.suggestions && suggestions ? suggestionLines(suggestions) : [],
    [provenance],
  ];
  return paragraphs.flatMap((lines) => lines.join('\n') || []).join('\n\n');
}

function line({ label, text }: Labelled): string {
  return `${label}: ${text}`;
}

function findingLines({ title, present, absent }: FindingGroup): string[] {
  return Object.entries({ present, absent }).flatMap(([state, findings]) =>
    findings.length > 0 ? `${title}, ${state}: ${findings.map(({ text }) => text).join('; ')}` : [],
  );
}

function suggestionLines({ alerts, lists, unexplained }: Suggestions): string[] {
  return [
    `${SUGGESTIONS_TITLE}. ${SUGGESTIONS_CAVEAT}`,
    ...alerts.map((alert) => `Alert. ${alert}`),
    ...lists.flatMap(({ title, conditions }) => [
      `${title}:`,
      ...conditions.map((each) => `- ${[withCode(each), each.chance, each.urgency].filter(Boolean).join(', ')}`),
    ]),
    ...(unexplained.length > 0 ? [`Not explained by the list: ${unexplained.join('; ')}`] : []),
  ];
}
