import { join } from 'node:path';
import { app } from 'electron';
import { InputError } from '../core/errors.ts';
import { createPacks } from './features/packs/packs.ts';
import { createReports } from './features/reports/reports.ts';
import { claimInstance } from './features/vault/instance.ts';
import { createVault } from './features/vault/vault.ts';
import { createNotifiers } from './ipc/channels.ts';
import { serve } from './ipc/serve.ts';
import { harden } from './shell/harden.ts';
import type { Host } from './shell/host.ts';
import { APP_ORIGIN, registerScheme, serveFolder } from './shell/protocol.ts';
import { createWindow } from './shell/window.ts';

const BUILD = join(import.meta.dirname, '..');

function start(): void {
  serveFolder(join(BUILD, 'renderer'));
  const window = createWindow(join(BUILD, 'preload', 'index.cjs'));
  const { webContents } = window;
  const notify = createNotifiers((channel, payload) => webContents.isDestroyed() || webContents.send(channel, payload));
  const host: Host = { window, notify };

  const vault = createVault(host);
  const packs = createPacks(host, vault);
  const reports = createReports(host, vault, () => Promise.reject(new InputError('There is no consultation')));
  serve({ packs: packs.handlers, reports, vault: vault.handlers }, webContents);

  window.on('closed', () => app.quit());
  void window.loadURL(`${APP_ORIGIN}/index.html`);
}

if (claimInstance()) {
  harden();
  registerScheme();
  void app.whenReady().then(start);
} else app.quit();
