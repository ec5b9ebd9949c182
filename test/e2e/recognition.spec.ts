import type { ElectronApplication } from '@playwright/test';
import { differential, noteBox, settled, writeNote } from './support/consultation.ts';
import { expect, test } from './support/launch.ts';

const LONG_NOTE =
  '24F, dysuria, frequency, fever, loin pain, vomiting, nausea, headache, cough, sore throat, runny nose, tired, ' +
  'diarrhoea, rash, itch, dizzy, palpitations, weight loss, night sweats, joint pain, earache';

/** Keeps the assessments back from the thread, as if it were slow. `release` gives each one's starting estimate. */
function holdThread(app: ElectronApplication) {
  return app.evaluateHandle(() => {
    const { prototype } = process.getBuiltinModule('node:worker_threads').Worker;
    const post = prototype.postMessage;
    const held = [];
    prototype.postMessage = function (order) {
      if (order.name === 'assess') held.push({ worker: this, order });
      else post.call(this, order);
    };
    return {
      release() {
        prototype.postMessage = post;
        for (const { worker, order } of held) worker.postMessage(order);
        return held.map(({ order }) => Array.from<number>(order.request.start ?? []));
      },
    };
  });
}

test('the network answers until the thread has, and gives a large case its start', async ({ launch }) => {
  const { app, page } = await launch();
  const estimating = page.getByText('Estimating…', { exact: true });
  const hold = await holdThread(app);

  // The network loads some time after the window, and only a change of evidence asks it again.
  let age = 20;
  await expect(async () => {
    await noteBox(page).fill(`${age++}F, dysuria and frequency, no fever`);
    await expect(estimating).toBeVisible({ timeout: 2000 });
  }).toPass({ timeout: 60_000 });
  await expect(differential(page)).toHaveCount(10);
  await expect(differential(page).first()).toContainText(/cystitis/i);

  await hold.evaluate(({ release }) => release());
  await settled(page);
  await expect(page.getByText('Exact', { exact: true })).toBeVisible();
  await expect(differential(page).first()).toContainText(/cystitis/i);

  const holdAgain = await holdThread(app);
  await noteBox(page).fill(LONG_NOTE);
  await expect(estimating).toBeVisible();
  const start = (await holdAgain.evaluate(({ release }) => release())).at(-1);
  expect(start.reduce((sum, probability) => sum + probability, 0)).toBeGreaterThan(0.99);

  await writeNote(page, '24F, dysuria');
  await expect(estimating).toBeHidden();
});
