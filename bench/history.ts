/** The records at scale: `node bench/history.ts [COUNT...]`. It needs about 2 GB of temporary space for the defaults. */
import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { backUp, ownBackups } from '../storage/records/backups.ts';
import { createRecords, placesIn, restoreRecords } from '../storage/records/folder.ts';
import { keyFor, openStore } from '../storage/records/open.ts';
import type { Store } from '../storage/records/store.ts';
import { createClinic } from './history/clinic.ts';
import { median, quantile, timed } from './support/statistics.ts';
import { printTable, type Cell } from './support/table.ts';

const PASSPHRASE = 'a benchmark passphrase';
const SEARCHES = 600;
const SAVES = 300;
const DELETIONS = 30;
const PAGE = 50;
/** Past this, consultations are stored without an assessment, which search never reads, to spare the disk. */
const FULL_SIZE_UP_TO = 100_000;

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];
const clinic = createClinic();

async function msOf(action: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await action();
  return performance.now() - started;
}

function spread(name: string, count: number, action: (index: number) => unknown): Record<string, Cell> {
  const cpuTimes: number[] = [];
  const times = Array.from({ length: count }, (_, index) => {
    const before = process.cpuUsage();
    const { ms } = timed(() => action(index));
    const { user, system } = process.cpuUsage(before);
    cpuTimes.push((user + system) / 1000);
    return ms;
  });
  return {
    action: name,
    'median ms': median(times),
    '95th percentile': quantile(times, 0.95),
    worst: Math.max(...times),
    'worst CPU time': Math.max(...cpuTimes),
  };
}

function measureCalls(store: Store): void {
  const queries = clinic.queries(SEARCHES);
  const [latest, ...earlier] = store.search({ limit: DELETIONS + 1 });
  const { events, snapshot } = store.load(latest.id) ?? {};
  if (!events || !snapshot) throw new Error('The latest consultation is missing');
  printTable([
    spread('search', SEARCHES, (index) => store.search({ text: queries[index], limit: PAGE })),
    spread('search the parked', SEARCHES, (index) =>
      store.search({ text: queries[index], status: 'parked', limit: PAGE }),
    ),
    spread('save a key press', SAVES, (index) =>
      store.saveEvent(latest.id, events.length, { type: 'note', text: 'x'.repeat(index) }, 'Dr Bench'),
    ),
    spread('save what is shown', SAVES, (index) => store.saveSnapshot({ ...snapshot, plan: String(index) })),
    spread('delete', DELETIONS, (index) => store.delete(earlier[index].id, 'Dr Bench')),
  ]);
}

const root = mkdtempSync(join(tmpdir(), 'semeion-history-'));
try {
  const places = placesIn(join(root, 'here'));
  const key = await createRecords(places, PASSPHRASE, 'Dr Bench');
  console.log(`Key from the passphrase: ${Math.round(await msOf(() => keyFor(places, PASSPHRASE)))} ms\n`);
  for (const count of counts) {
    let store = await openStore(places, key);
    clinic.fill(store, count, FULL_SIZE_UP_TO);
    store.close();
    const opening = await msOf(async () => (store = await openStore(places, key)));
    const megabytes = Math.round(statSync(places.records).size / 2 ** 20);
    console.log(`${count.toLocaleString('en')} consultations, ${megabytes} MB, opened in ${opening.toFixed(1)} ms\n`);
    measureCalls(store);
    if (count <= FULL_SIZE_UP_TO) {
      const pauses = monitorEventLoopDelay({ resolution: 1 });
      pauses.enable();
      const backup = await msOf(() => backUp(places, store.file, key));
      pauses.disable();
      const [{ path }] = await ownBackups(places, key);
      const elsewhere = placesIn(join(root, 'elsewhere'));
      const restore = await msOf(() => restoreRecords(elsewhere, path, PASSPHRASE));
      rmSync(elsewhere.current, { recursive: true });
      const pause = { '99th percentile pause ms': pauses.percentile(99) / 1e6, 'longest pause': pauses.max / 1e6 };
      printTable([{ 'backup s': backup / 1000, ...pause, 'restore s': restore / 1000 }]);
    }
    store.close();
  }
} finally {
  rmSync(root, { recursive: true });
}
