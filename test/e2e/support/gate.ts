import type { Page } from '@playwright/test';

export const CLINICIAN = 'Dr Test';
export const PASSPHRASE = 'seven herons wade slowly';

/** Takes a window through the first run, or unlocks it, until the app shows. */
export async function passGate(page: Page, passphrase = PASSPHRASE) {
  const pages = page.getByRole('navigation', { name: 'Pages' });
  const field = page.getByLabel('Passphrase', { exact: true });
  await pages.or(field).waitFor();
  if (await field.isVisible()) {
    if (await page.getByLabel('Your name').isVisible()) {
      await page.getByLabel('Your name').fill(CLINICIAN);
      await page.getByLabel('Type it again').fill(passphrase);
    }
    await field.fill(passphrase);
    await field.press('Enter');
  }
  await pages.waitFor();
}
