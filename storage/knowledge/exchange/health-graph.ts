import { numberOf, textOf } from './cells.ts';
import type { LinkList } from './link-list.ts';
import type { Row } from './row.ts';

// The Health Knowledge Graph has a row a condition, with all its links in one cell: "pain (0.318), fever (0.119)".

const LINK = /^(.*\S) ?\((\d*\.\d+|[01])\)$/;

function linksOf(row: Row): string[] {
  return textOf(row.cell('finding')).split(/(?<=\d\)),\s*/);
}

export function isGraphRow(row: Row): boolean {
  return row.table.columns.size === 2 && /\(0\.\d+\)$/.test(linksOf(row)[0]);
}

export function addGraphRow(list: LinkList, row: Row): void {
  const condition = row.name('condition');
  for (const text of linksOf(row)) {
    const [, finding, figure] = LINK.exec(text) ?? [];
    const strength = numberOf(figure);
    if (!(strength <= 1))
      row.problem('finding', `"${text}" is not a finding with its strength, such as "fever (0.119)"`);
    else if (condition) list.link(list.condition(condition), list.finding(finding)).state(row, { strength });
  }
}
