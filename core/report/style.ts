/** The family that a caller's `fontCss` should define. */
export const REPORT_FONT = 'Semeion Report';

/** Says on every page whose it is, since printed pages get separated. Each character is escaped, so text stays text. */
export function runningFoot(text: string): string {
  const escaped = Array.from(text, (character) => `\\${character.codePointAt(0)?.toString(16)} `).join('');
  return `@page { @bottom-left { content: '${escaped}'; } }`;
}

/** Ligatures and alternate glyphs are off, since they would not read back from a PDF as the characters typed. */
export const REPORT_STYLE = `
@page {
  margin: 15mm 17mm 17mm;
  font: 7.5pt '${REPORT_FONT}', sans-serif;
  color: #566365;
  @bottom-right { content: 'Page ' counter(page) ' of ' counter(pages); white-space: nowrap; }
}
@media screen { body { max-width: 176mm; margin: 24px auto; padding: 0 16px; } }
* { box-sizing: border-box; }
html { background: #fff; color: #172224; print-color-adjust: exact; }
body { font: 9pt/1.42 '${REPORT_FONT}', system-ui, sans-serif; font-variant-ligatures: none; text-rendering: geometricPrecision; overflow-wrap: anywhere; }
@media print { body { margin: 0; } }
h1, h2, p, dl, dd, ul { margin: 0; padding: 0; }
b, dt, h1, h2, th { font-weight: 600; }
header { display: flex; justify-content: space-between; align-items: flex-end; gap: 24pt; padding-bottom: 7pt; border-bottom: 1.5pt solid #0b6a6c; }
h1 { flex: none; font-size: 16pt; line-height: 1.2; }
.letterhead { text-align: right; color: #566365; font-size: 8.5pt; }
.letterhead::first-line { color: #172224; font-size: 10.5pt; font-weight: 600; }
header + dl { margin-top: 8pt; }
section { margin-top: 12pt; }
h2 { margin-bottom: 3pt; color: #0b6a6c; font-size: 10.5pt; break-after: avoid; }
dt { float: left; clear: left; }
dd { margin: 0 0 1.5pt 72pt; }
dd, .note { white-space: pre-wrap; }
ul { list-style: none; }
li { padding-left: 8pt; text-indent: -8pt; }
table { width: 100%; border-collapse: collapse; table-layout: fixed; }
th, td { padding: 2pt 8pt 2pt 0; border-bottom: 0.5pt solid #d5dad8; text-align: left; vertical-align: top; }
thead th { vertical-align: baseline; color: #566365; font-size: 8pt; }
.findings tr > :first-child { width: 72pt; }
.suggestions { padding: 8pt 10pt 10pt; border: 0.75pt solid #b9c1bf; border-radius: 5pt; break-inside: avoid; }
.suggestions h2 { margin: 0; }
.suggestions > :is(table, p:not(.caveat)) { margin-top: 6pt; }
.caveat, footer { color: #566365; font-size: 8pt; }
.alert { padding: 3pt 7pt; border-left: 2.5pt solid #b0281d; background: #fcebe8; }
.conditions tr { break-inside: avoid; }
.conditions td { padding-block: 1.25pt; }
.conditions th:first-child { color: inherit; font-size: inherit; }
.conditions tr > :nth-child(2) { width: 46pt; }
.conditions tr > :nth-child(3) { width: 76pt; }
.conditions tr > :nth-child(4) { width: 42pt; text-align: right; }
.conditions tr > :nth-child(5) { width: 12em; padding-right: 0; vertical-align: middle; }
.bar { background: #e9edeb; }
.bar div { height: 6pt; min-width: 0.75pt; background: #0b6a6c; }
footer { margin-top: 8pt; break-before: avoid; break-inside: avoid; }
`;
