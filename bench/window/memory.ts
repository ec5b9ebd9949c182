import { differential, nextPatient, noteBox, writeNote } from '../../test/e2e/support/consultation.ts';
import { printTable, type Cell } from '../support/table.ts';
import { NOTES } from './notes.ts';
import { using } from './running.ts';

export function memory(userData: string): Promise<void> {
  return using({ userData, args: ['--js-flags=--expose-gc'] }, async ({ app, page }) => {
    const devTools = await page.context().newCDPSession(page);
    const rows: Record<string, Cell>[] = [];
    // The first fifty fill the caches; the next two hundred are the measure.
    for (let count = 1; count <= 250; count++) {
      await writeNote(page, `${NOTES[count % NOTES.length]}. Number ${count}`);
      if (count % 5 === 0) {
        await differential(page).first().click();
        await page.locator('canvas').waitFor();
        await noteBox(page).focus();
      }
      await nextPatient(page);
      if (count % 50 > 0) continue;
      await devTools.send('HeapProfiler.collectGarbage');
      const main = await app.evaluate(({ app }) => {
        globalThis.gc?.();
        const kilobytes = app.getAppMetrics().reduce((sum, { memory }) => sum + memory.workingSetSize, 0);
        return { heap: process.memoryUsage().heapUsed, resident: kilobytes * 1024 };
      });
      rows.push({
        consultations: count,
        'page heap MB': (await devTools.send('Runtime.getHeapUsage')).usedSize / 2 ** 20,
        'DOM nodes': (await devTools.send('Memory.getDOMCounters')).nodes,
        'main heap MB': main.heap / 2 ** 20,
        'all processes MB': main.resident / 2 ** 20,
      });
    }
    printTable(rows);
  });
}
