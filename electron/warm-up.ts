import { setImmediate } from 'node:timers/promises';
import type { WebContents } from 'electron';
import type { Model } from '../core/knowledge/model.ts';
import { readNote } from '../core/notes/read-note.ts';
import type { Estimator } from './features/consultation/estimate.ts';
import type { Thread } from './thread/thread.ts';

interface Parts {
  readonly thread: Thread;
  readonly sideThread: Thread;
  readonly estimator: Estimator;
}

const SHORT_PAUSE_MS = 300;
const LONG_PAUSE_MS = 1500;
/** The misspelling makes the reader build its spelling tables too. */
const REHEARSED_NOTE =
  '40F coughh and fever 3/7, since a cold last week. She has no rash, wheeze or vomiting but is tired. Her son has ' +
  'diarrhoea. Pain in the chest, worse on breathing in. Smoker. o/e T 38.4, BP 120/80. Return if breathless.';
const REHEARSALS = 100;

/**
 * Readies all that is slow on first use. Keys reach the page through the main process, so a step that holds it up waits
 * for a pause in them.
 */
export async function warmUp(page: WebContents, model: Model, { thread, sideThread, estimator }: Parts): Promise<void> {
  thread.warmUp(model, 'assess');
  await pause(page, SHORT_PAUSE_MS);
  for (let round = 0; round < REHEARSALS; round++) {
    readNote(model, REHEARSED_NOTE, { age: null, sex: null });
    await setImmediate();
  }
  await pause(page, LONG_PAUSE_MS);
  for (const of of ['findings', 'conditions'] as const)
    await sideThread.run(model, 'search', { of, text: '', limit: 0 });
  sideThread.warmUp(model, 'explain');
  await pause(page, LONG_PAUSE_MS);
  await estimator.load();
}

/** Resolves once no key has been pressed for so long. */
function pause(page: WebContents, ms: number): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      page.off('before-input-event', postpone);
      resolve();
    }, ms);
    const postpone = (): void => void timer.refresh();
    page.on('before-input-event', postpone);
  });
}
