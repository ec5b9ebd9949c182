import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { goTo, nextPatient, noteBox, writeNote } from './support/consultation.ts';
import { CLINICIAN, passGate, PASSPHRASE } from './support/gate.ts';
import { chooseFile, expect, test } from './support/launch.ts';

const MARK = 'Zyxwvuts';
const NOTE = `cough and fever, says ${MARK}`;
const SLOW = { timeout: 60_000 };

const button = (page, name) => page.getByRole('button', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name });
const namesIn = (folder) => (existsSync(folder) ? readdirSync(folder).filter((name) => !name.startsWith('.')) : []);

async function submit(page, fields) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

async function expectAccessible(page) {
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).setLegacyMode().withTags(['wcag2a', 'wcag2aa', 'wcag21aa', 'wcag22aa']);
    expect((await axe.analyze()).violations).toEqual([]);
  }
}

function filesHolding(text, folder) {
  const forms = [text, text.toLowerCase()].flatMap((form) => [Buffer.from(form), Buffer.from(form, 'utf16le')]);
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => forms.some((form) => readFileSync(path).includes(form) || path.includes(text)));
}

test('survives a crashed page, a second instance and a kill, and leaks no patient text', async ({ launch, folder }) => {
  const temporary = join(folder, 'tmp');
  mkdirSync(temporary);
  const env = { TMPDIR: temporary, TEMP: temporary, TMP: temporary };
  const { app, page, userData } = await launch({ env });
  let log = '';
  for (const stream of app.process().stdio) stream?.on('data', (chunk) => (log += chunk));
  await page.getByRole('textbox', { name: 'name or number' }).fill(MARK);
  await writeNote(page, NOTE);
  await expect.poll(() => namesIn(join(userData, 'records', 'backups')), SLOW).toHaveLength(1);

  const [command, ...args] = await app.evaluate(() => process.argv);
  const plainArgs = args.filter((arg) => !/^--(inspect|remote-debugging)/.test(arg));
  const display = await app.evaluate(() => process.env);
  expect(spawnSync(command, plainArgs, { env: display, ...SLOW }).status).toBe(0);

  const afterCrash = await app.evaluate(async ({ BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows();
    const reloaded = new Promise((resolve) => window.webContents.once('did-finish-load', resolve));
    process.kill(window.webContents.getOSProcessId(), 'SIGKILL');
    await reloaded;
    const { view } = await window.webContents.executeJavaScript('window.semeion.consultation.current()');
    return [view.state.note, window.getTitle()];
  });
  expect(afterCrash).toEqual([NOTE, 'Semeion']);

  const closed = app.waitForEvent('close');
  process.kill(await app.evaluate(() => process.pid), 'SIGKILL');
  await closed;
  expect(filesHolding(MARK, folder)).toEqual([]);

  const again = await launch({ env });
  await expect(noteBox(again.page)).toHaveValue(NOTE);
  await nextPatient(again.page);
  await again.app.close();
  expect([...filesHolding(MARK, folder), ...filesHolding(PASSPHRASE, folder)]).toEqual([]);
  expect(log).not.toContain(MARK);
  writeFileSync(join(temporary, 'control'), NOTE, 'utf16le');
  expect(filesHolding(MARK, folder)).toHaveLength(1);
});

test('locks by hand, with the screen and when idle, and takes a new passphrase', async ({ launch }) => {
  const { app, page } = await launch({ gate: false });
  await expect(page.getByLabel('Your name')).toBeFocused(SLOW);
  await expectAccessible(page);
  await submit(page, { 'Your name': CLINICIAN, Passphrase: 'short', 'Type it again': 'short' });
  await expect(page.getByRole('alert')).toContainText('at least 10');
  await passGate(page);
  await writeNote(page, NOTE);

  await app.evaluate(({ powerMonitor }) => powerMonitor.emit('lock-screen'));
  await expect(page.getByLabel('Passphrase')).toBeFocused();
  expect(await page.content()).not.toContain(MARK);
  await expect(page.evaluate(() => window.semeion.consultation.current())).rejects.toThrow('locked');
  await submit(page, { Passphrase: 'not the passphrase' });
  await expect(page.getByRole('alert')).toHaveText('That is not the passphrase.');
  await expectAccessible(page);
  await passGate(page);
  await expect(noteBox(page)).toHaveValue(NOTE);

  await goTo(page, 'Settings');
  await button(page, 'Change passphrase…').click();
  await expectAccessible(page);
  const next = 'a newer passphrase';
  await submit(page, { 'Current passphrase': PASSPHRASE, 'New passphrase': next, 'Type it again': next });
  await button(page, 'Audit log').click();
  await expect(page.getByRole('row', { name: `${CLINICIAN} Changed the passphrase` })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await page.getByLabel('Lock when idle for').selectOption('5');
  await button(page, 'Lock now').click();
  await heading(page, 'Semeion is locked').waitFor();
  await passGate(page, next);

  await app.evaluate(({ powerMonitor }) => {
    const now = Date.now;
    let ahead = 0;
    powerMonitor.getSystemIdleTime = () => ((ahead += 100_000), 301);
    Date.now = () => now() + ahead;
  });
  await expect(heading(page, 'Semeion is locked')).toBeVisible(SLOW);
});

test('backs up, exports, and restores on another machine and after damage', async ({ launch, folder }) => {
  const [backup, exported] = [join(folder, 'mine.semeion-backup'), join(folder, 'all.jsonl')];
  const first = await launch();
  await writeNote(first.page, NOTE);
  await goTo(first.page, 'Settings');
  await chooseFile(first.app, backup);
  await button(first.page, 'Back up to a file…').click();
  await first.page.getByText(`Backed up to ${backup}`).waitFor();
  await chooseFile(first.app, exported);
  await button(first.page, 'Export everything…').click();
  await submit(first.page, { Passphrase: PASSPHRASE });
  await first.page.getByText(`Exported to ${exported}`).waitFor();
  expect(filesHolding(MARK, folder)).toEqual([exported]);
  await first.app.close();

  const userData = join(folder, 'another-machine');
  const second = await launch({ userData, gate: false });
  await button(second.page, 'Restore from a backup').click();
  await chooseFile(second.app, backup);
  await button(second.page, 'Choose a file…').click();
  await expect(second.page.getByRole('combobox')).toHaveValue(backup);
  await submit(second.page, { 'Passphrase of the backup': PASSPHRASE });
  await expect(noteBox(second.page)).toHaveValue(NOTE, SLOW);
  await expect.poll(() => namesIn(join(userData, 'records', 'backups')), SLOW).toHaveLength(1);
  await second.app.close();

  truncateSync(join(userData, 'records', 'current', 'records.db'), 10_000);
  const { page } = await launch({ userData, gate: false });
  await submit(page, { Passphrase: PASSPHRASE });
  await heading(page, 'The records need restoring').waitFor();
  await expectAccessible(page);
  await submit(page, { 'Passphrase of the backup': PASSPHRASE });
  await expect(noteBox(page)).toHaveValue(NOTE, SLOW);
  const setAside = join(userData, 'records', 'set-aside');
  expect(statSync(join(setAside, namesIn(setAside)[0], 'records.db')).size).toBe(10_000);
});

test("follows the clinic's policy, and says when it is broken", async ({ launch, folder }) => {
  const [policy, backupFolder] = [join(folder, 'policy.json'), join(folder, 'share')];
  const env = { SEMEION_POLICY: policy };
  writeFileSync(policy, JSON.stringify({ lockMinutes: 7, retentionDays: 90, backupFolder }));
  const first = await launch({ env });
  await goTo(first.page, 'Settings');
  await expect(first.page.getByLabel('Lock when idle for')).toBeDisabled();
  await expect(first.page.getByLabel('Lock when idle for')).toHaveValue('7');
  await expect(first.page.getByText('erased after 90 days')).toBeVisible();
  await expect
    .poll(() => namesIn(backupFolder).flatMap((user) => namesIn(join(backupFolder, user))), SLOW)
    .toHaveLength(1);
  await first.app.close();

  writeFileSync(policy, '{"lockMinutes": "soon"}');
  const { page } = await launch({ env });
  await expect(page.getByRole('status').getByText(`${policy}: lockMinutes`)).toBeVisible();
  await writeNote(page, NOTE);
});
