import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, test as base, expect, type ElectronApplication, type Page } from '@playwright/test';
import { ensureElectron } from '../../../scripts/setup/electron.ts';
import { APP_ROOT } from '../../../storage/app-root.ts';
import { passGate } from './gate.ts';

/** SEMEION_MAIN names the main script of a build other than the one in out/. */
const MAIN = process.env.SEMEION_MAIN ?? APP_ROOT;

export interface Running {
  app: ElectronApplication;
  page: Page;
  userData: string;
  faults: string[];
}

interface Options {
  userData: string;
  args?: string[];
  env?: Record<string, string>;
  gate?: boolean;
}

export const temporaryFolder = () => mkdtempSync(join(tmpdir(), 'semeion-'));

/** Starts the built app on a data folder. `faults` collects the page's errors, breaches of its policy included. */
export async function launchApp({ userData, args = [], env = {}, gate = true }: Options): Promise<Running> {
  const runtime = ensureElectron();
  const app = await _electron.launch({
    executablePath: runtime.executable,
    args: [...runtime.args, `--user-data-dir=${userData}`, ...args, MAIN],
    env: { ...(process.env as Record<string, string>), ...env },
    colorScheme: null,
    timeout: 120_000,
  });
  const page = await app.firstWindow({ timeout: 120_000 });
  page.setDefaultTimeout(60_000);
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  if (gate) await passGate(page);
  return { app, page, userData, faults };
}

/** Answers the native save and open dialogs with a path, as a GP would. */
export function chooseFile(app: ElectronApplication, path: string) {
  return app.evaluate(({ dialog }, path) => {
    dialog.showSaveDialog = async () => ({ canceled: false, filePath: path });
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [path] });
  }, path);
}

/** `launch` starts the app on the test's own data folder, as often as needed, and cleans up after it. */
export const test = base.extend<{ folder: string; launch: (options?: Partial<Options>) => Promise<Running> }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = temporaryFolder();
    await use(folder);
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  },
  launch: async ({ folder }, use) => {
    const launched: Running[] = [];
    await use(async (options) => {
      launched.push(await launchApp({ userData: join(folder, 'data'), ...options }));
      return launched.at(-1)!;
    });
    for (const { app } of launched) await app.close().catch(() => {});
    expect(launched.flatMap(({ faults }) => faults)).toEqual([]);
  },
});

export { expect };
