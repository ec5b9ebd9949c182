import { passGate } from '../../test/e2e/support/gate.ts';
import { printTable } from '../support/table.ts';
import { spread, using } from './running.ts';

const LAUNCHES = 5;

const FIRST_DRAWN = `new Promise((done) => new PerformanceObserver((seen) => {
  for (const { startTime } of seen.getEntriesByName('first-contentful-paint')) done(performance.timeOrigin + startTime);
}).observe({ type: 'paint', buffered: true }))`;

export async function launch(userData: string): Promise<void> {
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
