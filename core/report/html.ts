import type { Snapshot } from '../consultation/snapshot.ts';
import { definitions, findingsTable, lines, suggestionsBlock } from './fragments.ts';
import { markup } from './markup.ts';
import { buildReport, SUGGESTIONS_TITLE } from './report.ts';
import { REPORT_STYLE, runningFoot } from './style.ts';

export interface HtmlOptions {
  /** Plain text; its first line is the clinic's name. */
  readonly letterhead?: string;
  /** `@font-face` rules for REPORT_FONT, with the fonts as data URLs. */
  readonly fontCss?: string;
}

/** One self-contained page, set for printing. It runs no script and fetches nothing. */
export function htmlReport(snapshot: Snapshot, { letterhead = '', fontCss = '' }: HtmlOptions): string {
  const { heading, note, findings, conclusions, suggestions, provenance } = buildReport(snapshot);
  const foot = runningFoot(heading.map(({ label, text }) => `${label}: ${text}`).join('  ·  '));
  return markup`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; font-src data:">
<title>Consultation report</title>
<style>${{ source: fontCss + REPORT_STYLE + foot }}</style>
</head>
<body>
<header><h1>Consultation report</h1><p class="letterhead">${lines(letterhead.trim())}</p></header>
${definitions(heading)}
<main>
${note && markup`<section><h2>Note</h2><p class="note">${lines(note)}</p></section>`}
${findings.length > 0 && markup`<section><h2>Stated findings</h2>${findingsTable(findings)}</section>`}
${conclusions.length > 0 && markup`<section><h2>Clinician's conclusions</h2>${definitions(conclusions)}</section>`}
${suggestions && markup`<section class="suggestions"><h2>${SUGGESTIONS_TITLE}</h2>${suggestionsBlock(suggestions)}</section>`}
</main>
<footer>${provenance}</footer>
</body>
</html>`.source;
}
