import { differential, findings, nextPatient, noteBox, questions, settled, writeNote } from './support/consultation.ts';
import { expect, test } from './support/launch.ts';

const ranked = async (page, count) => (await differential(page).allInnerTexts()).slice(0, count).join(' ');
const chip = (page, name) => findings(page).filter({ hasText: name });

test('three everyday cases, and the consultation is there after a restart', async ({ launch }) => {
  const { app, page } = await launch();

  await test.step('typing begins at once, and sets age and sex', async () => {
    await expect(noteBox(page)).toBeFocused();
    await page.keyboard.type('24F, dysuria and frequency, no fever');
    await settled(page);
    await expect(noteBox(page)).toHaveValue('24F, dysuria and frequency, no fever');
    await expect(page.getByLabel('Age', { exact: true })).toHaveValue('24 years');
    await expect(page.getByRole('button', { name: 'Female' })).toHaveAttribute('aria-pressed', 'true');
    await expect(chip(page, 'Fever')).toContainText('absent');
    await expect(differential(page)).toHaveCount(10);
    expect(await ranked(page, 1)).toMatch(/cystitis/i);
    await expect(page.getByText('Exact', { exact: true })).toBeVisible();
    expect(await ranked(page, 10)).not.toMatch(/(^|\s)(0|100)%/);
  });

  await test.step('a flipped chip and a finding added by name bring up pyelonephritis', async () => {
    await chip(page, 'Fever').getByRole('button').first().press('Space');
    await page.keyboard.press('ControlOrMeta+F');
    await page.keyboard.type('loin pain');
    await page.keyboard.press('Enter');
    await expect(chip(page, 'Loin pain')).toContainText('present');
    await settled(page);
    expect(await ranked(page, 2)).toMatch(/pyelonephritis/i);
    await expect(
      differential(page)
        .filter({ hasText: /pyelonephritis/i })
        .getByRole('img', { name: /^up \d+/ }),
    ).toBeVisible();
  });

  await test.step('the correction survives further typing', async () => {
    await noteBox(page).pressSequentially('. Tired');
    await settled(page);
    await expect(chip(page, 'Fever')).toContainText('present');
  });

  await test.step('an ankle injury neither lists a cold nor asks about one', async () => {
    await nextPatient(page);
    await expect(findings(page)).toHaveCount(0);
    await expect(page.getByLabel('Age', { exact: true })).toHaveValue('');
    await writeNote(page, '30M twisted ankle playing football, ankle pain and swelling');
    expect(await ranked(page, 1)).toMatch(/ankle/i);
    expect(await ranked(page, 10)).not.toMatch(/common cold/i);
    expect(await questions(page).getByRole('group').count()).toBeGreaterThanOrEqual(5);
    await expect(questions(page)).not.toContainText(/runny/i);
  });

  await test.step('keys pressed straight after "next" go to the next patient', async () => {
    await page.keyboard.press('ControlOrMeta+N');
    await page.keyboard.type('central chest pain and sweating');
    await page.getByLabel('Age', { exact: true }).fill('62');
    await page.getByRole('button', { name: 'Male', exact: true }).click();
    await settled(page);
    await expect(noteBox(page)).toHaveValue('central chest pain and sweating');
    expect(await ranked(page, 1)).toMatch(/acute coronary syndrome/i);
    await expect(differential(page).first()).toContainText('Emergency');
  });

  await app.close();
  const again = (await launch()).page;
  await expect(noteBox(again)).toHaveValue('central chest pain and sweating');
  await expect(again.getByLabel('Age', { exact: true })).toHaveValue('62 years');
  await expect(differential(again).first()).toContainText(/acute coronary syndrome/i);
});

test('a consultation from the keyboard', async ({ launch }) => {
  const { app, page } = await launch();
  const press = async (key) => {
    await page.keyboard.press(key);
    await settled(page);
  };
  const firstQuestion = () => questions(page).getByRole('group').first().getAttribute('aria-label');
  const asked = (text) => questions(page).getByRole('group', { name: text, exact: true });

  await test.step('the note shows what was not counted, not understood or contradictory', async () => {
    await writeNote(page, '45F cough 3/7. Her son has diarrhoea. Qwzxv. Headache. No headache.');
    await expect(page.getByRole('group', { name: 'Not counted' })).toContainText('Diarrhoea someone else');
    await expect(page.getByRole('group', { name: 'Not understood' })).toContainText('Qwzxv');
    await page.getByRole('status').getByRole('button', { name: 'Headache: absent' }).click();
    await expect(page.getByText('Which holds?')).toBeHidden();
    await expect(chip(page, 'Headache')).toContainText('absent');
    await chip(page, 'Headache').getByRole('button').first().press('Delete');
    await expect(chip(page, 'Headache')).toHaveCount(0);
  });

  await test.step('Y, N and U are letters in the note and answers in the questions', async () => {
    await writeNote(page, '45F cough 3/7, sudden onset ');
    const before = await findings(page).count();
    await page.keyboard.type('ynu');
    await settled(page);
    await expect(findings(page)).toHaveCount(before);

    await press('Escape');
    await expect(questions(page)).toBeFocused();
    // A question with several answers takes a digit instead.
    for (
      let skips = 0;
      skips < 5 &&
      !(await asked(await firstQuestion())
        .getByRole('button', { name: 'Yes' })
        .count());
      skips++
    )
      await press('u');
    const question = await firstQuestion();
    await press('n');
    await expect(findings(page).last()).toContainText('absent');
    await expect(asked(question)).toHaveCount(0);
    await press('ControlOrMeta+Z');
    await expect(findings(page)).toHaveCount(before);
    await expect(asked(question)).toHaveCount(1);
    await press('ControlOrMeta+Shift+Z');
    await expect(findings(page)).toHaveCount(before + 1);

    await press('Escape');
    await expect(noteBox(page)).toBeFocused();
    const skipped = await firstQuestion();
    await press(process.platform === 'darwin' ? 'Control+u' : 'Alt+u');
    await expect(asked(skipped)).toHaveCount(0);
    await expect(noteBox(page)).toHaveValue(/ynu$/);
  });

  await test.step('Shift gives several answers to one question', async () => {
    await press('ControlOrMeta+Shift+N');
    await writeNote(page, '30F rash');
    await press('Escape');
    const several = questions(page).getByRole('group').filter({ hasText: 'None of these' }).first();
    const text = await several.getAttribute('aria-label');
    while (!(await page.locator('#asking .active').innerText()).includes(text)) await press('ArrowDown');
    for (const key of ['Shift+Digit1', 'Shift+Digit2', 'n']) await press(key);
    await expect(findings(page)).toContainText(['present', 'present', 'present']);
    await expect(findings(page)).toHaveCount(3);
    await expect(asked(text)).toHaveCount(0);
    await page.keyboard.press('ControlOrMeta+R');
    await expect(noteBox(page)).toHaveValue(/ynu$/);
    await settled(page);
  });

  await test.step('a condition is explained, answered for, pinned and dismissed', async () => {
    await page.keyboard.press('ControlOrMeta+K');
    await page.keyboard.type('pulmonary embolism');
    await page.keyboard.press('Enter');
    const panel = page.getByRole('region', { name: 'Pulmonary embolism' });
    await expect(panel.getByRole('row', { name: /Prior/ })).toContainText('1 in');
    const count = await findings(page).count();
    await panel.getByRole('button', { name: 'No', exact: true }).first().click();
    await expect(findings(page)).toHaveCount(count + 1);
    await panel.getByRole('button', { name: 'Pin' }).click();
    await expect(
      differential(page).filter({ hasText: 'Pulmonary embolism' }).getByRole('img', { name: 'pinned' }),
    ).toBeVisible();

    await press('Escape');
    await press('ControlOrMeta+3');
    const leader = await differential(page).first().locator('.name').innerText();
    await press('Delete');
    await expect(differential(page).getByText(leader, { exact: true })).toHaveCount(0);
    await expect(page.getByRole('group', { name: 'Dismissed' })).toContainText(leader);
  });

  await test.step('two conditions are compared, and the questions turn to telling them apart', async () => {
    await page.keyboard.press('c');
    await expect(page.getByRole('dialog').getByRole('heading', { level: 3 })).toHaveCount(2);
    await page.getByRole('button', { name: 'Ask to tell them apart' }).click();
    await expect(page.getByText('Telling apart')).toBeVisible();
  });

  await test.step('one key hides every diagnosis', async () => {
    const names = await differential(page).locator('.name').allInnerTexts();
    await press('ControlOrMeta+D');
    const shown = await page.locator('main').innerText();
    expect(shown).not.toMatch(/\d%/);
    expect(names.filter((name) => shown.includes(name))).toEqual([]);
  });

  await test.step('the native menus run the same commands', async () => {
    const click = (id) => app.evaluate(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);
    await click('discreet');
    await expect(differential(page).first()).toBeVisible();
    await click('column');
    await expect.poll(() => page.evaluate(() => innerWidth)).toBe(420);
    await expect(questions(page).getByRole('group').first()).toBeInViewport();
  });
});
