import type { Weights } from '../core/questions/weights.ts';
import { version } from '../package.json';
import { Desk, type DeskParts } from './features/consultation/desk.ts';
import { Estimator } from './features/consultation/estimate.ts';
import { consultationHandlers } from './features/consultation/handlers.ts';
import { historyHandlers } from './features/history/handlers.ts';
import { libraryHandlers } from './features/library/handlers.ts';
import { createPacks } from './features/packs/packs.ts';
import { createReports } from './features/reports/reports.ts';
import { shellHandlers } from './features/shell/handlers.ts';
import { createVault } from './features/vault/vault.ts';
import type { AllHandlers } from './ipc/contract.ts';
import { logFault } from './log.ts';
import type { Host } from './shell/host.ts';
import { settings } from './shell/settings.ts';
import { Thread } from './thread/thread.ts';
import spawnWorker from './thread/worker.ts?nodeWorker';
import { warmUp } from './warm-up.ts';

/** Joins the features to one another. */
export function createFeatures(host: Host): AllHandlers {
  const vault = createVault(host);
  const packs = createPacks(host, vault);
  const estimator = new Estimator();
  const [thread, sideThread] = [new Thread(spawnWorker), new Thread(spawnWorker)];
  const parts: DeskParts = {
    thread,
    sideThread,
    records: () => vault.records(),
    author: () => vault.author(),
    knowledge: () => packs.current(),
    estimator,
    weights: topicWeights,
    appVersion: version,
    notify: host.notify.consultation,
  };
  const desk = new Desk(parts);

  vault.onClosing(() => desk.close());
  packs.onChange(() => {
    desk.refresh();
    host.notify.library.onChange();
  });
  const page = host.window.webContents;
  page.once('did-finish-load', async () => {
    try {
      await warmUp(page, packs.current().model, { thread, sideThread, estimator });
    } catch (error) {
      // The page is told when it asks for a consultation.
      logFault('loading the knowledge', error);
    }
  });

  return {
    consultation: consultationHandlers(desk, parts),
    history: historyHandlers(desk, parts.records),
    library: libraryHandlers(sideThread, () => packs.current().model),
    packs: packs.handlers,
    reports: createReports(host, vault, (id) => desk.snapshotOf(id)),
    shell: shellHandlers(host, () => desk.refresh()),
    vault: vault.handlers,
  };
}

function topicWeights(): Weights {
  const { weights, stayOnTopic } = settings.all();
  return Object.fromEntries(
    Object.entries(weights).map(([simplex, weight]) => [simplex, weight * stayOnTopic]),
  ) as Weights;
}
