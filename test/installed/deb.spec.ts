import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect, test } from '@playwright/test';
import { extractText } from 'unpdf';
import { APP_ROOT } from '../../storage/app-root.ts';
import { differential, goTo, writeNote } from '../e2e/support/consultation.ts';
import { passGate } from '../e2e/support/gate.ts';
import { temporaryFolder } from '../e2e/support/launch.ts';

const ACCOUNT = 'semeion-test';
const COMMAND = '/usr/bin/semeion-desktop';
const [DEB] = globSync(join(APP_ROOT, 'dist', '*.deb'));
const folder = temporaryFolder();
const home = join(folder, 'home');

const shell = (command: string, ...args: string[]) => execFileSync(command, args, { encoding: 'utf8' }).trim();

test.beforeAll(() => {
  expect(existsSync(COMMAND), 'Semeion is already installed here, and this test would remove it').toBe(false);
  shell('chmod', '755', folder);
  shell('useradd', '--create-home', '--home-dir', home, ACCOUNT);
  shell('install', '--owner', ACCOUNT, process.env.XAUTHORITY!, join(home, '.Xauthority'));
});

test.afterAll(() => {
  if (!existsSync(home)) return;
  spawnSync('pkill', ['--uid', ACCOUNT]);
  spawnSync('dpkg', ['--purge', 'semeion']);
  spawnSync('userdel', ['--force', ACCOUNT]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

/** The fuses keep Playwright out of the main process, so the page is reached through Chromium's own debugging port. */
async function launchInstalled() {
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(shell('id', flag, ACCOUNT)));
  const env = { HOME: home, DISPLAY: process.env.DISPLAY, PATH: '/usr/bin:/bin', ELECTRON_RUN_AS_NODE: '1' };
  const child = spawn(COMMAND, ['--remote-debugging-port=0'], { uid, gid, env, cwd: home });
  let log = '';
  child.stderr.on('data', (chunk) => (log += chunk));
  await expect.poll(() => log).toMatch(/ws:\/\/\S+/);
  const browser = await chromium.connectOverCDP(log.match(/ws:\/\/\S+/)![0]);
  await expect.poll(() => browser.contexts()[0].pages().length).toBe(1);
  const [page] = browser.contexts()[0].pages();
  page.setDefaultTimeout(60_000);
  await passGate(page);
  const quit = () => Promise.all([once(child, 'exit'), child.kill()]);
  return { browser, page, quit, log: () => log };
}

/** The same files under a higher version number. */
function nextVersion() {
  const [root, deb] = [join(folder, 'next'), join(folder, 'next.deb')];
  shell('dpkg-deb', '--raw-extract', DEB, root);
  const control = join(root, 'DEBIAN', 'control');
  writeFileSync(control, readFileSync(control, 'utf8').replace(/^Version: .*/m, '$&+next'));
  shell('dpkg-deb', '-Znone', '--build', root, deb);
  return deb;
}

test('an ordinary user keeps their records through an upgrade and an uninstall', async () => {
  shell('apt-get', 'install', '-y', '--no-install-recommends', DEB);
  const first = await launchInstalled();

  await test.step('a consultation runs, sandboxed', async () => {
    await first.page.getByRole('textbox', { name: 'name or number' }).fill('Łucja Nguyễn');
    await writeNote(first.page, '24F dysuria and frequency 2/7, no fever');
    await expect(differential(first.page).first()).toContainText('cystitis');
    const { processInfo } = await (await first.browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const renderer = processInfo.find(({ type }) => type === 'renderer')!.id;
    expect(readFileSync(`/proc/${renderer}/status`, 'utf8')).toMatch(/Seccomp:\s+2/);
    await first.page.screenshot({ path: test.info().outputPath('installed.png') });
  });

  await test.step("the report is saved through the system's dialog", async () => {
    const report = join(home, 'report.pdf');
    await first.page.keyboard.press('Control+S');
    const dialog = shell('timeout', '30', 'xdotool', 'search', '--sync', '--onlyvisible', '--name', '^Save');
    shell('xdotool', 'windowfocus', '--sync', dialog, 'sleep', '1', 'key', 'ctrl+a', 'type', report);
    shell('xdotool', 'sleep', '1', 'key', 'alt+s');
    await first.page.getByText(`Saved as ${report}`).waitFor();
    const { text } = await extractText(new Uint8Array(readFileSync(report)), { mergePages: true });
    expect(text).toContain('Łucja Nguyễn');
    expect(text).toContain('Acute cystitis');
  });

  await test.step('the recognition network loads', async () => {
    expect(first.log()).not.toMatch(/recognition/i);
    await first.quit();
  });

  await test.step('an upgrade keeps the consultation', async () => {
    shell('dpkg', '--install', nextVersion());
    expect(shell('dpkg-query', '--show', 'semeion')).toContain('+next');
    const { page, quit } = await launchInstalled();
    await goTo(page, 'History');
    await expect(page.getByText('Łucja Nguyễn').first()).toBeVisible();
    await quit();
  });

  await test.step('uninstalling leaves the records', () => {
    shell('dpkg', '--purge', 'semeion');
    expect(existsSync('/opt/Semeion')).toBe(false);
    expect(existsSync(join(home, '.config/Semeion/records/current/records.db'))).toBe(true);
  });
});
