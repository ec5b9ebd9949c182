import { join } from 'node:path';
import { app } from 'electron';
import { createFeatures } from './features.ts';
import { claimInstance } from './features/vault/instance.ts';
import { createNotifiers } from './ipc/channels.ts';
import { serve } from './ipc/serve.ts';
import { harden } from './shell/harden.ts';
import { APP_ORIGIN, registerScheme, serveFolder } from './shell/protocol.ts';
import { createWindow } from './shell/window.ts';

const BUILD = join(import.meta.dirname, '..');

function start(): void {
  serveFolder(join(BUILD, 'renderer'));
  const window = createWindow(join(BUILD, 'preload', 'index.cjs'));
  const { webContents } = window;
  const notify = createNotifiers((channel, payload) => webContents.isDestroyed() || webContents.send(channel, payload));
  void window.loadURL(`${APP_ORIGIN}/index.html`);
  serve(createFeatures({ window, notify }), webContents);
  window.on('closed', () => app.quit());
}

if (claimInstance()) {
  harden();
  registerScheme();
  void app.whenReady().then(start);
} else app.quit();
