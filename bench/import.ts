// node bench/import.ts FILE...
// Times each import, from the file to the written pack, and then the bundled knowledge's way through the full workbook.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { knowledgeStats } from '../core/knowledge/stats.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { exportKnowledge } from '../storage/knowledge/exchange/export.ts';
import { importKnowledge } from '../storage/knowledge/exchange/import.ts';
import { writePack } from '../storage/knowledge/pack.ts';
import { printTable, type Cell } from './support/table.ts';

const folder = mkdtempSync(join(tmpdir(), 'semeion-bench-'));
const workbook = join(folder, 'bundled.xlsx');
await exportKnowledge(loadBundledModel().knowledge, workbook);

const rows: Record<string, Cell>[] = [];
for (const path of [...process.argv.slice(2), workbook]) {
  const [started, usage] = [performance.now(), process.cpuUsage()];
  const { format, knowledge } = await importKnowledge(path);
  writePack(join(folder, 'pack.sqlite'), knowledge);
  const { user, system } = process.cpuUsage(usage);
  const { conditions, findings, links } = knowledgeStats(knowledge);
  rows.push({
    File: basename(path),
    Format: format,
    Conditions: conditions,
    Findings: findings,
    Links: links,
    Seconds: (performance.now() - started) / 1000,
    'CPU seconds': (user + system) / 1e6,
  });
}
rmSync(folder, { recursive: true });
printTable(rows);
