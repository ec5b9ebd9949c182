import type { Page } from '@playwright/test';

// This runs in the page, whose types the benchmarks do not have. It times a key from the system's stamp on it to the end
// of the frame that draws the first change to the watched element.
const WATCH = `(selector) => {
  const drawn = () => new Promise((done) => requestAnimationFrame(() => scheduler.postTask(done, { priority: 'user-blocking' })));
  const text = () => document.querySelector(selector)?.textContent;
  const times = [];
  let key;
  const onkeydown = ({ timeStamp }) => (key = { timeStamp, before: text() });
  const observer = new MutationObserver(() => {
    if (!key || text() === key.before) return;
    const { timeStamp } = key;
    key = undefined;
    times.push(drawn().then(() => performance.now() - timeStamp));
  });
  addEventListener('keydown', onkeydown, true);
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  return () => {
    removeEventListener('keydown', onkeydown, true);
    observer.disconnect();
    return Promise.all(times);
  };
}`;

/** The times, in ms, of those keys pressed by `act` that changed the element. */
export async function timeRepaints(page: Page, selector: string, act: () => Promise<unknown>): Promise<number[]> {
  const finish = await page.evaluateHandle<() => Promise<number[]>>(`(${WATCH})(${JSON.stringify(selector)})`);
  await act();
  return finish.evaluate((stop) => stop());
}
