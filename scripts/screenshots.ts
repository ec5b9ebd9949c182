// Takes the pictures in docs/images from the built app. With a folder as its argument, it saves every screen there
// instead, in both themes and at both widths.
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { APP_ROOT } from '../storage/app-root.ts';
import { resize } from '../test/e2e/support/consultation.ts';
import { passGate } from '../test/e2e/support/gate.ts';
import { chooseFile, launchApp, temporaryFolder } from '../test/e2e/support/launch.ts';
import { LOOKS, tour } from '../test/e2e/support/tour.ts';

const IN_DOCS = new Map([
  ['consultation-light-1366', 'consultation'],
  ['explanation-dark-1366', 'explanation'],
  ['consultation-light-420', 'column'],
  ['danger-light-1366', 'dont-miss'],
  ['library-light-1366', 'library'],
  ['import-light-1366', 'import'],
  ['topics-light-1366', 'topics'],
  ['history-light-1366', 'history'],
]);
/** Time for the plot to be drawn again. */
const SETTLING_MS = 800;
const TABLE = `condition,finding,strength,prevalence,rarity
gout,toe pain,0.85,0.025,
gout,fever,,,
bunion,toe pain,0.6,,common`;

const folder: string | undefined = process.argv[2];
const userData = temporaryFolder();
const running = await launchApp({ userData, gate: false });
const { app, page, faults } = running;

async function photograph(screen: string): Promise<void> {
  for (const { theme, width, height } of LOOKS) {
    const look = `${screen}-${theme}-${width}`;
    const name = folder ? look : IN_DOCS.get(look);
    await resize(running, width, height);
    if (!name) continue;
    await page.emulateMedia({ colorScheme: theme });
    await page.mouse.move(0, 0);
    await page.waitForTimeout(SETTLING_MS);
    const subject = !folder && (await page.getByRole('dialog').isVisible()) ? page.getByRole('dialog') : page;
    await subject.screenshot({ path: join(folder ?? join(APP_ROOT, 'docs', 'images'), `${name}.png`) });
  }
}

try {
  await photograph('first-run');
  await passGate(page);
  await tour(page, photograph);

  const table = join(userData, 'Our clinic.csv');
  writeFileSync(table, TABLE);
  await chooseFile(app, table);
  await page.getByRole('button', { name: 'Import…' }).click();
  await page.getByRole('button', { name: 'Install and use' }).waitFor();
  await photograph('import');
} finally {
  for (const fault of faults) console.error(fault);
  await app.close();
  rmSync(userData, { recursive: true });
}
