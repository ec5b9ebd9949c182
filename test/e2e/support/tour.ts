import { expect, type Page } from '@playwright/test';
import { differential, goTo, nextPatient, noteBox, settled, writeNote } from './consultation.ts';

const EARLIER = [
  ['Ada Example', '24F, dysuria and frequency 2/7, no fever'],
  ['Ben Example', '8 year old boy, earache and fever since yesterday'],
];
const NOTE =
  '46F, cough and fever 4/7, green sputum, tired. Nil haemoptysis, no chest pain. Smoker. Son has a sore throat.\n' +
  'o/e T 38.1, sats 97%';
/** Answers on several topics, so that there is a path to draw. */
const DENIED = ['breathlessness', 'runny nose', 'ear pain', 'headache', 'diarrhoea', 'vomiting'];

/** Walks through every screen of a new installation, stopping at each. */
export async function tour(page: Page, visit: (screen: string) => Promise<void>) {
  const press = (key: string) => page.keyboard.press(key);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const name = page.getByRole('textbox', { name: 'name or number' });
  const dialog = async (screen: string) => {
    await page.getByRole('dialog').waitFor();
    await visit(screen);
    await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  };

  await button('Try an example').waitFor();
  await visit('start');

  for (const [patient, note] of EARLIER) {
    await name.fill(patient);
    await writeNote(page, note);
    if (patient !== EARLIER[0][0]) await press('ControlOrMeta+Shift+N');
    else {
      await differential(page).first().getByRole('button').press('d');
      await page.getByLabel('Plan').fill('Urine culture. Three days of antibiotics.');
      await page.getByLabel('Safety net').fill('Back at once if fever or loin pain.');
      await nextPatient(page);
    }
  }

  await writeNote(page, 'itchy rash');
  await visit('no-age');
  await writeNote(page, '');
  await writeNote(page, '62M central chest pain 1 hour, sweating, nausea. Smoker, on metformin. P 124');
  await page.getByRole('region', { name: 'Don’t miss' }).waitFor();
  await visit('danger');

  await writeNote(page, '');
  await name.fill('Cara Example');
  await writeNote(page, NOTE);
  await noteBox(page).pressSequentially(', wheeze');
  await settled(page);
  await page.locator('canvas').waitFor();
  await visit('consultation');

  await page.getByRole('combobox', { name: 'Add a finding' }).fill('chest pa');
  await page.getByRole('option').first().waitFor();
  await visit('adding');
  await page.getByRole('combobox', { name: 'Add a finding' }).fill('');

  await button('Reports').click();
  await page.getByRole('menu').waitFor();
  await visit('reports');
  await press('Escape');
  await expect(page.getByRole('menu')).toBeHidden();

  await differential(page).first().click();
  await page.getByRole('table').waitFor();
  await visit('explanation');
  await button('Compare').click();
  await page.getByRole('dialog').getByRole('table').waitFor();
  await dialog('compare');
  await button('Back to the questions').click();

  await press('ControlOrMeta+K');
  await dialog('why-not');
  for (const denied of DENIED) {
    await page.getByRole('combobox', { name: 'Add a finding' }).fill(denied);
    await page.getByRole('option').first().waitFor();
    await press('Shift+Enter');
    await settled(page);
  }
  await button('Order of questions…').click();
  await page.getByRole('img', { name: 'Path:' }).first().waitFor();
  await dialog('topics');
  await press('F1');
  await dialog('shortcuts');

  await press('ControlOrMeta+D');
  await settled(page);
  await visit('hidden');
  await press('ControlOrMeta+D');

  await goTo(page, 'History');
  await page.getByRole('button', { name: 'Ada Example' }).click();
  await page.getByRole('article').waitFor();
  await visit('history');
  await button('Delete').click();
  await dialog('delete');
  await button('Follow up').click();
  await page.getByText('Still present?').waitFor();
  await visit('follow-up');

  await goTo(page, 'Library');
  await page.getByRole('textbox', { name: 'Search' }).fill('pneumonia');
  await page
    .getByRole('list', { name: 'Library' })
    .getByRole('button', { name: /pneumonia/i })
    .first()
    .click();
  await page.getByRole('article').waitFor();
  await visit('library');
  await page
    .getByRole('article')
    .getByRole('button', { name: /^Cough/ })
    .first()
    .click();
  await page.getByText('Also written').waitFor();
  await visit('finding');

  await goTo(page, 'Settings');
  await page.getByLabel('Letterhead').waitFor();
  await visit('settings');
}

/** Both themes at both widths. A screen 768 high leaves a window about 730. */
export const LOOKS = [
  { theme: 'dark', width: 420, height: 900 },
  { theme: 'light', width: 420, height: 900 },
  { theme: 'dark', width: 1366, height: 730 },
  { theme: 'light', width: 1366, height: 730 },
] as const;
