// The memory that the app's Quickscore thread takes, on the bundled knowledge with ever more present findings.
// node bench/inference-memory.ts
import { Worker } from 'node:worker_threads';
import type { Answer } from '../core/knowledge/evidence.ts';
import { createRandom, shuffled } from '../core/random.ts';
import { Thread } from '../electron/thread/thread.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { printTable, type Cell } from './support/table.ts';

const CASES = 4;
const model = loadBundledModel();
const random = createRandom(1);
// The complaints with the most causes make the widest tables.
const commonest = [...model.conditionsOfRoot]
  .filter(([{ id }]) => model.findings.has(id))
  .sort(([, a], [, b]) => b.length - a.length)
  .map(([{ id }]): Answer => ({ id, state: 'present' }));

const before = process.memoryUsage.rss();
const thread = new Thread((options) => new Worker(new URL('../electron/thread/worker.ts', import.meta.url), options));
const rows: Record<string, Cell>[] = [];
for (const size of [5, 16, 18, 20, 22, 25, 30, 100]) {
  for (let run = 0; run < CASES; run++) {
    const answers = shuffled(random, commonest.slice(0, 5 * size)).slice(0, size);
    await thread.run(model, 'assess', { evidence: { age: 50, sex: null, answers, courses: [] }, preferences: {} });
  }
  const peak = process.resourceUsage().maxRSS * 1024;
  rows.push({ 'Present complaints': size, 'Most memory so far, MB': Math.round((peak - before) / 2 ** 20) });
}
printTable(rows);
process.exit();
