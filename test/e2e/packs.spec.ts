import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { differential, findings, goTo, nextPatient, resize, writeNote } from './support/consultation.ts';
import { CLINICIAN } from './support/gate.ts';
import { chooseFile, expect, test, type Running } from './support/launch.ts';

const TABLE = [
  'Our links',
  'Condition;Finding;Strength;Prevalence;Rarity',
  'Gout;toe pain;0,85;0,02;',
  'Gout;fever;;;rare',
  'Bunion;toe pain;60%;0,01;',
  'Flu;fever;0,8;;common',
].join('\r\n');

const LOOKS = [
  { theme: 'dark', width: 420 },
  { theme: 'light', width: 1366 },
] as const;

/** Checks a screen with axe-core, narrow and dark, then wide and light, and keeps a picture of each. */
async function inspect(running: Running, screen: string) {
  const { page } = running;
  for (const { theme, width } of LOOKS) {
    await page.emulateMedia({ colorScheme: theme });
    await resize(running, width, 768);
    if (screen === 'settings') await page.getByRole('region', { name: 'Local corrections' }).scrollIntoViewIfNeeded();
    await page.screenshot({ path: test.info().outputPath(`${screen}-${theme}.png`) });
    const axe = new AxeBuilder({ page }).setLegacyMode().withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa']);
    expect((await axe.analyze()).violations).toEqual([]);
  }
}

test('a clinic imports its table, corrects it, shares the corrections and goes back', async ({ launch, folder }) => {
  test.slow();
  const running = await launch();
  const { app, page } = running;
  const dialog = page.getByRole('dialog');
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const corrections = page.getByRole('list', { name: 'Corrections' }).getByRole('listitem');
  const choose = (name: string, content?: string) => {
    if (content) writeFileSync(join(folder, name), content);
    return chooseFile(app, join(folder, name));
  };
  const pick = async (box: string, text: string) => {
    await page.getByRole('combobox', { name: box }).fill(text);
    await page.getByRole('listbox').getByRole('option', { name: text }).click();
  };

  await test.step('a faulty table lists its faults and changes nothing', async () => {
    await goTo(page, 'Settings');
    await choose('bad.csv', `${TABLE}\r\nFlu;cough;85\r\nFlu;ache;01-Feb`);
    await button('Import…').click();
    await expect(page.getByRole('list', { name: 'Faults' }).getByRole('listitem')).toHaveText([/^row 7/, /^row 8/]);
    await inspect(running, 'faults');
  });

  await test.step('a sound one is previewed, then installed', async () => {
    await choose('links.csv', TABLE);
    await button('Choose a file again…').click();
    await dialog.getByText('Strength 0.1, as the condition is rare').click();
    await expect(dialog.getByRole('textbox', { name: 'Strength 0.1' })).toHaveValue('Gout → fever');
    await inspect(running, 'preview');
    await dialog.getByLabel('Name', { exact: true }).fill('Our clinic');
    await button('Install and use').click();
    await expect(page.getByRole('heading', { name: 'Our clinic, version 1' })).toBeVisible();
  });

  await test.step('a phrase is taught from the consultation', async () => {
    await goTo(page, 'Consultation');
    await page.getByRole('textbox', { name: 'name or number' }).fill('Ada Example');
    await writeNote(page, 'podagra');
    await page.getByRole('group', { name: 'Not understood' }).getByRole('button').click();
    await pick('The finding that it names', 'toe pain');
    await inspect(running, 'teach');
    await button('Teach').click();
    await expect(findings(page)).toContainText(['toe pain']);
    await expect(differential(page).first()).toContainText('Gout');
  });

  await test.step('a corrected link moves the open differential at once', async () => {
    await goTo(page, 'Library');
    await page.getByRole('list', { name: 'Library' }).getByRole('button', { name: 'Gout' }).click();
    await button('Correct').click();
    await dialog.getByLabel('toe pain, strength').fill('0,5');
    await page.keyboard.press('Enter');
    await button('Mark as reviewed by me').click();
    await expect(corrections).toContainText(['Gout: reviewed', 'strength 0.5% (was 85%)']);
    await expect(corrections.first()).toContainText(CLINICIAN);
    await inspect(running, 'condition');
    await button('Done').click();
    await goTo(page, 'Consultation');
    await expect(differential(page).first()).toContainText('Bunion');
  });

  await test.step('a new condition is added and linked', async () => {
    await goTo(page, 'Settings');
    await button('Add a condition…').click();
    await dialog.getByLabel('Name', { exact: true }).fill('Stubbed toe');
    await dialog.getByLabel('Rate', { exact: true }).fill('20000');
    await inspect(running, 'new-condition');
    await button('Add, then link findings').click();
    await pick('Link a finding', 'toe pain');
    await dialog.getByLabel('toe pain, strength').fill('90');
    await button('Done').click();
    await goTo(page, 'Consultation');
    await expect(differential(page).first()).toContainText('Stubbed toe');
    await nextPatient(page);
  });

  await test.step('corrections are undone, exported and adopted', async () => {
    await goTo(page, 'Settings');
    await corrections.first().getByRole('button', { name: 'Undo' }).click();
    await expect(corrections.first()).toContainText(`Undone by ${CLINICIAN}`);
    await choose('mine.json');
    await button('Export corrections…').click();
    await page.getByText(/^Saved as .*mine\.json/).waitFor();
    const shared = JSON.parse(readFileSync(join(folder, 'mine.json'), 'utf8'));
    expect(shared.corrections).toHaveLength(4);
    const change = { type: 'wording', finding: 'fever', text: 'burning up', means: 'present' };
    shared.corrections.push({ ...shared.corrections[0], id: crypto.randomUUID(), author: 'Dr Colleague', change });
    await choose('theirs.json', JSON.stringify(shared));
    await button('Import corrections…').click();
    await expect(dialog.getByRole('listitem')).toContainText(['Dr Colleague']);
    await button('Adopt them').click();
    await expect(page.getByRole('heading', { name: 'version 1 with 4 local corrections' })).toBeVisible();
    await inspect(running, 'settings');
  });

  await test.step('the corrected pack is exported', async () => {
    await choose('out.csv');
    await button('Export').click();
    await page.getByRole('menuitem', { name: 'Plain table' }).click();
    await page.getByText(/^Saved as .*out\.csv/).waitFor();
    expect(readFileSync(join(folder, 'out.csv'), 'utf8')).toContain('Gout,toe pain,0.005,');
  });

  await test.step('with the pack gone, its consultation still opens and is reported', async () => {
    await button('Go back to The bundled knowledge').click();
    await button('Remove Our clinic, version 1').click();
    await button('Remove').click();
    await expect(page.getByRole('list', { name: 'Other packs' })).toBeHidden();
    await goTo(page, 'History');
    await page.getByRole('button', { name: 'Ada Example' }).click();
    await expect(page.getByRole('article')).toContainText('Stubbed toe');
    await page.getByRole('article').getByRole('button', { name: 'Reports' }).click();
    await page.getByRole('menuitem', { name: 'Copy note with suggestions' }).click();
    await page.getByText('Note copied').waitFor();
    expect(await app.evaluate(({ clipboard }) => clipboard.readText())).toMatch(
      /Stubbed toe[^]*"Our clinic", version 1 with 4 local corrections/,
    );
  });
});
