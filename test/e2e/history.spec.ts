import { differential, findings, goTo, nextPatient, noteBox, settled, writeNote } from './support/consultation.ts';
import { expect, test } from './support/launch.ts';

test('consultations are parked, found, amended, followed up and deleted', async ({ launch }) => {
  const { page } = await launch();
  const name = page.getByRole('textbox', { name: 'name or number' });
  const rows = page.getByRole('list', { name: 'History' }).getByRole('button');
  const article = page.getByRole('article');
  const find = async (text) => {
    await goTo(page, 'History');
    await page.getByRole('textbox', { name: 'Search' }).fill(text);
    await expect(rows).toHaveCount(1);
    await rows.click();
  };

  await test.step('the first run offers an example', async () => {
    await page.getByRole('button', { name: 'Try an example' }).click();
    await expect(differential(page)).toHaveCount(10);
    await nextPatient(page);
    await expect(page.getByRole('button', { name: 'Try an example' })).toBeHidden();
  });

  await test.step('park and resume', async () => {
    await name.fill('Łucja Nguyễn');
    await writeNote(page, '24F dysuria <b>2/7</b>');
    await page.keyboard.press('ControlOrMeta+Shift+N');
    await expect(name).toHaveValue('');
    await page.getByRole('button', { name: '1 parked' }).click();
    await page.getByRole('menuitem', { name: 'Łucja Nguyễn' }).click();
    await expect(noteBox(page)).toHaveValue('24F dysuria <b>2/7</b>');
    await expect(noteBox(page)).toBeFocused();
    await expect(page.getByRole('button', { name: '1 parked' })).toBeHidden();
  });

  await test.step('keys pressed while a parked consultation comes back add to its note', async () => {
    await page.keyboard.press('ControlOrMeta+Shift+N');
    await page.getByRole('button', { name: '1 parked' }).waitFor();
    // In one task, so that the text is there before the main process can answer.
    await page.evaluate(() => {
      const modifier = navigator.userAgent.includes('Macintosh') ? 'metaKey' : 'ctrlKey';
      dispatchEvent(new KeyboardEvent('keydown', { key: 'r', [modifier]: true }));
      document.execCommand('insertText', false, 'unwell');
    });
    await expect(noteBox(page)).toHaveValue('24F dysuria <b>2/7</b> unwell');
  });

  await test.step('a diagnosis in the GP’s own words is kept without being picked', async () => {
    await page.getByRole('combobox', { name: 'Diagnosis' }).pressSequentially('Irritable bladder?');
    await nextPatient(page);
    await find('irritable');
    await expect(article).toContainText('Irritable bladder?');
    await expect(article).toContainText('<b>2/7</b>');
    await expect(article).toContainText(/cystitis/i);
  });

  await test.step('an amendment is logged', async () => {
    await page.getByRole('button', { name: 'Amend' }).click();
    await expect(page.getByText('Amending')).toBeVisible();
    await page.getByLabel('Plan').fill('Urine culture');
    await nextPatient(page);
    await find('Łucja');
    await expect(article).toContainText('Urine culture');
    await expect(article).toContainText('amended by');
  });

  await test.step('a follow-up carries the patient but no findings', async () => {
    await page.getByRole('button', { name: 'Follow up' }).click();
    await expect(name).toHaveValue('Łucja Nguyễn');
    await expect(page.getByLabel('Age', { exact: true })).toHaveValue('24 years');
    await expect(findings(page)).toHaveCount(0);
    await page.getByRole('group', { name: 'Last time' }).getByRole('button', { name: 'Dysuria' }).click();
    await expect(findings(page)).toHaveCount(1);
    await name.fill('To be erased');
    await settled(page);
  });

  await test.step('deleting the open consultation clears the page', async () => {
    await find('erased');
    await page.getByRole('button', { name: 'Delete', exact: true }).click();
    await page.getByRole('button', { name: 'Delete for good' }).click();
    await expect(rows).toHaveCount(0);
    await goTo(page, 'Consultation');
    await expect(name).toHaveValue('');
    await expect(findings(page)).toHaveCount(0);
  });
});
