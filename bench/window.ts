/** Drives the built app: `node bench/window.ts [launch] [keys] [memory] [history]`. It needs a display. */
import { rmSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { createRecords, placesIn } from '../storage/records/folder.ts';
import { openStore } from '../storage/records/open.ts';
import { differential, goTo, nextPatient, noteBox, settled, writeNote } from '../test/e2e/support/consultation.ts';
import { CLINICIAN, passGate, PASSPHRASE } from '../test/e2e/support/gate.ts';
import { launchApp, temporaryFolder, type Running } from '../test/e2e/support/launch.ts';
import { createClinic } from './history/clinic.ts';
import { median, quantile } from './support/statistics.ts';
import { printTable, type Cell } from './support/table.ts';
import { NOTES } from './window/notes.ts';
import { watchRepaints } from './window/repaint.ts';

const LAUNCHES = 5;
/** A fast typist: 100 words a minute. */
const MS_PER_KEY = 120;
const ANSWERS = ['n', 'y', 'n', 'n', 'y', 'n'];
const MS_PER_ANSWER = 700;
/** What the app loads in the background after launch has loaded by then. */
const LOADING_MS = 6000;
const STORED = 100_000;
const SEARCHES = 60;

const FIRST_DRAWN = `new Promise((done) => new PerformanceObserver((seen) => {
  for (const { startTime } of seen.getEntriesByName('first-contentful-paint')) done(performance.timeOrigin + startTime);
}).observe({ type: 'paint', buffered: true }))`;

function spread(measure: string, times: number[]): Record<string, Cell> {
  return {
    measure,
    count: times.length,
    'median ms': median(times),
    '95th percentile': quantile(times, 0.95),
    worst: Math.max(...times),
  };
}

async function using<T>(
  options: Parameters<typeof launchApp>[0],
  action: (running: Running) => Promise<T>,
): Promise<T> {
  const running = await launchApp(options);
  try {
    return await action(running);
  } finally {
    await running.app.close();
  }
}

async function launch(userData: string): Promise<void> {
  const [toBox, toNote]: number[][] = [[], []];
  await using({ userData }, async () => {});
  for (let round = 0; round < LAUNCHES; round++) {
    await using({ userData, gate: false }, async ({ app, page }) => {
      await page.locator(':is(input, textarea):focus').waitFor();
      // The first text to be drawn is the screen with that box.
      const ready = await page.evaluate<number>(FIRST_DRAWN);
      toBox.push(ready - Number(await app.evaluate(() => process.getCreationTime())));
      await page.evaluate(`addEventListener('keydown', () => (window.entered = Date.now()), true)`);
      await page.evaluate(`addEventListener('focusin', () => (window.focused = Date.now()))`);
      await passGate(page);
      if (await page.evaluate('window.entered')) toNote.push(await page.evaluate<number>('focused - entered'));
    });
  }
  const unlocking = toNote.length > 0 ? [spread('passphrase to the note, without a keyring', toNote)] : [];
  printTable([spread('launch to typing', toBox), ...unlocking]);
}

function keys(userData: string): Promise<void> {
  return using({ userData }, async ({ page }) => {
    await page.waitForTimeout(LOADING_MS);
    const collect = await watchRepaints(page, '#differential');
    const [typing, answering]: number[][] = [[], []];
    for (const note of NOTES) {
      await page.keyboard.type(note, { delay: MS_PER_KEY });
      await settled(page);
      typing.push(...(await collect()));
      await page.keyboard.press('Escape');
      for (const key of ANSWERS) {
        const hasSeveral = await page.locator('#asking .active .number').count();
        await page.keyboard.press(hasSeveral ? '1' : key);
        await page.waitForTimeout(MS_PER_ANSWER);
      }
      answering.push(...(await collect()));
      await nextPatient(page);
      await collect();
    }
    printTable([
      spread('typed key to repainted differential', typing),
      spread('answer to repainted differential', answering),
    ]);
  });
}

function memory(userData: string): Promise<void> {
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

async function history(userData: string): Promise<void> {
  const places = placesIn(join(userData, 'records'));
  const store = await openStore(places, await createRecords(places, PASSPHRASE, CLINICIAN));
  const clinic = createClinic();
  clinic.fill(store, STORED, 0);
  store.close();
  await using({ userData }, async ({ page }) => {
    await page.waitForTimeout(LOADING_MS);
    await goTo(page, 'History');
    const collect = await watchRepaints(page, '[aria-label="History"]:is(ul)');
    for (const query of clinic.queries(SEARCHES)) {
      await page.getByRole('textbox', { name: 'Search' }).selectText();
      await page.keyboard.type(query, { delay: MS_PER_KEY });
    }
    printTable([spread(`key to repainted history of ${STORED.toLocaleString('en')}`, await collect())]);
  });
}

const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries({ launch, keys, memory, history })) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const userData = temporaryFolder();
  try {
    await measure(userData);
    console.log(`Load average: ${loadavg()[0].toFixed(1)}\n`);
  } finally {
    rmSync(userData, { recursive: true });
  }
}
