import { join } from 'node:path';
import { createRecords, placesIn } from '../../storage/records/folder.ts';
import { openStore } from '../../storage/records/open.ts';
import { goTo } from '../../test/e2e/support/consultation.ts';
import { CLINICIAN, PASSPHRASE } from '../../test/e2e/support/gate.ts';
import { createClinic } from '../history/clinic.ts';
import { printTable } from '../support/table.ts';
import { timeRepaints } from './repaint.ts';
import { LOADING_MS, MS_PER_KEY, spread, using } from './running.ts';

const STORED = 100_000;
const SEARCHES = 40;

export async function history(userData: string): Promise<void> {
  const places = placesIn(join(userData, 'records'));
  const store = await openStore(places, await createRecords(places, PASSPHRASE, CLINICIAN));
  const clinic = createClinic();
  clinic.fill(store, STORED, 0);
  store.close();
  await using({ userData }, async ({ page }) => {
    await page.waitForTimeout(LOADING_MS);
    await goTo(page, 'History');
    const times = await timeRepaints(page, 'ul[aria-label="History"]', async () => {
      for (const query of clinic.queries(SEARCHES)) {
        await page.getByRole('textbox', { name: 'Search' }).selectText();
        await page.keyboard.type(query, { delay: MS_PER_KEY });
      }
    });
    printTable([spread(`key to repainted history of ${STORED.toLocaleString('en')}`, times)]);
  });
}
