import type { Page } from '@playwright/test';

// This runs in the page, whose types the benchmarks do not have. It times a key from the system's stamp on it to the end
// of the frame that draws the first change to the watched list.
const WATCH = `(selector) => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })));
  const text = () => document.querySelector(selector)?.textContent;
  let key;
  window.repaints = [];
  addEventListener('keydown', ({ timeStamp }) => (key = { timeStamp, before: text() }), true);
  new MutationObserver(async () => {
    if (!key || text() === key.before) return;
    const { timeStamp } = key;
    key = undefined;
    await drawn();
    repaints.push(performance.now() - timeStamp);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}`;

/** Returns a function that hands over the times so far, in ms, of the keys that changed the list. */
export async function watchRepaints(page: Page, selector: string): Promise<() => Promise<number[]>> {
  await page.evaluate(`(${WATCH})(${JSON.stringify(selector)})`);
  return () => page.evaluate<number[]>('repaints.splice(0)');
}
