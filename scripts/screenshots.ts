// Takes the pictures in docs/images from the built app. With a folder as its argument, it saves every screen there
// instead, in both themes and at both widths.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { APP_ROOT } from '../storage/app-root.ts';
import { resize } from '../test/e2e/support/consultation.ts';
import { launchApp, temporaryFolder } from '../test/e2e/support/launch.ts';
import { LOOKS, tour } from '../test/e2e/support/tour.ts';

const IN_DOCS = new Map([
  ['consultation-light-1366', 'consultation'],
  ['explanation-dark-1366', 'explanation'],
  ['consultation-light-420', 'column'],
  ['topics-light-1366', 'topics'],
  ['history-light-1366', 'history'],
]);
/** Time for the plot to be drawn again. */
const SETTLING_MS = 400;

const folder: string | undefined = process.argv[2];
const userData = temporaryFolder();
const running = await launchApp({ userData });
const { app, page, faults } = running;
try {
  await tour(page, async (screen) => {
    for (const { theme, width, height } of LOOKS) {
      const look = `${screen}-${theme}-${width}`;
      const name = folder ? look : IN_DOCS.get(look);
      await resize(running, width, height);
      if (!name) continue;
      await page.emulateMedia({ colorScheme: theme });
      await page.mouse.move(0, 0);
      await page.waitForTimeout(SETTLING_MS);
      await page.screenshot({ path: join(folder ?? join(APP_ROOT, 'docs', 'images'), `${name}.png`) });
    }
  });
} finally {
  for (const fault of faults) console.error(fault);
  await app.close();
  rmSync(userData, { recursive: true });
}
