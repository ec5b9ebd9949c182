import { expect, type Page } from '@playwright/test';
import type { Running } from './launch.ts';

/** Scripts use these helpers too, without the test runner's settings. */
const WAIT = { timeout: 30_000 };

export const noteBox = (page: Page) => page.getByRole('textbox', { name: 'Note', exact: true });
export const findings = (page: Page) => page.getByRole('list', { name: 'Findings' }).getByRole('listitem');
export const differential = (page: Page) => page.getByRole('list', { name: 'Differential' }).getByRole('listitem');
export const questions = (page: Page) => page.getByRole('group', { name: 'Questions', exact: true });

/** Waits until all that was entered is saved, and what is shown follows from it. */
export async function settled(page: Page) {
  await expect(page.locator('#asking [aria-busy]').first()).toBeAttached(WAIT);
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0, WAIT);
}

export async function writeNote(page: Page, text: string) {
  await noteBox(page).fill(text);
  await settled(page);
}

export async function nextPatient(page: Page) {
  await page.keyboard.press('ControlOrMeta+N');
  await expect(page.getByText('New consultation')).toBeVisible(WAIT);
  await settled(page);
}

export function goTo(page: Page, name: 'Consultation' | 'History' | 'Library' | 'Settings') {
  return page.getByRole('navigation', { name: 'Pages' }).getByRole('button', { name, exact: true }).click();
}

export async function resize({ app, page }: Running, width: number, height: number) {
  await app.evaluate(
    ({ BrowserWindow }, [width, height]) => BrowserWindow.getAllWindows()[0].setContentSize(width, height),
    [width, height],
  );
  await expect.poll(() => page.evaluate('innerWidth'), WAIT).toBe(width);
}
