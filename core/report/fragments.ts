import { markup, type Markup } from './markup.ts';
import {
  SUGGESTIONS_CAVEAT,
  type FindingGroup,
  type Labelled,
  type ReportedFinding,
  type SuggestionList,
  type Suggestions,
} from './report.ts';

// The parts that the printed page and a FHIR document's narrative share.

export function lines(text: string): Markup {
  return markup`${text.split(/\r\n|\r|\n/).map((line, index) => [index > 0 && markup`<br/>`, line])}`;
}

export function definitions(entries: readonly Labelled[]): Markup {
  return markup`<dl>${entries.map(({ label, text }) => markup`<dt>${label}</dt><dd>${lines(text)}</dd>`)}</dl>`;
}

export function findingsTable(groups: readonly FindingGroup[]): Markup {
  const cell = (findings: readonly ReportedFinding[]): Markup =>
    markup`<td>${findings.length > 0 && markup`<ul>${findings.map(({ text }) => markup`<li>${text}</li>`)}</ul>`}</td>`;
  return markup`<table class="findings">
<thead><tr><td></td><th>Present</th><th>Absent</th></tr></thead>
<tbody>${groups.map(({ title, present, absent }) => markup`<tr><th>${title}</th>${cell(present)}${cell(absent)}</tr>`)}</tbody>
</table>`;
}

export function suggestionsBlock({ alerts, lists, unexplained }: Suggestions): Markup {
  return markup`<p class="caveat">${SUGGESTIONS_CAVEAT}</p>
${alerts.map((alert) => markup`<p class="alert"><b>Alert.</b> ${alert}</p>`)}
${lists.map(conditionsTable)}
${unexplained.length > 0 && markup`<p>Not explained by the list: ${unexplained.join('; ')}</p>`}`;
}

function conditionsTable({ title, conditions }: SuggestionList): Markup {
  const rows = conditions.map(
    ({ name, icd10, urgency, chance, probability }) =>
      markup`<tr><td>${name}</td><td>${icd10}</td><td>${urgency}</td><td>${chance}</td>
<td><div class="bar"><div style="width: ${(probability * 12).toFixed(2)}em"></div></div></td></tr>`,
  );
  return markup`<table class="conditions">
<thead><tr><th>${title}</th><th>ICD-10</th><th>Urgency</th><th>Chance</th><td></td></tr></thead>
<tbody>${rows}</tbody>
</table>`;
}
