import { BrowserWindow, nativeTheme } from 'electron';
import { CHANNELS } from '../ipc/channels.ts';
import { COLUMN_WIDTH, lastBounds, rememberBounds } from './placement.ts';
import { settings } from './settings.ts';

export function createWindow(preload: string): BrowserWindow {
  nativeTheme.themeSource = settings.get('theme');
  const window = new BrowserWindow({
    ...lastBounds(),
    minWidth: COLUMN_WIDTH,
    minHeight: 480,
    title: 'Semeion',
    alwaysOnTop: settings.get('alwaysOnTop'),
    autoHideMenuBar: true,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#111517' : '#f3f4f2',
    webPreferences: {
      preload,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      additionalArguments: [`--semeion-channels=${CHANNELS.join()}`],
    },
  });
  // Other programs can read a window's title, so nothing on the page may reach it.
  window.on('page-title-updated', (event) => event.preventDefault());
  // The main process holds the consultation, so a crashed page loses nothing.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    // Reloading within the event itself would bring down the main process.
    if (reason !== 'clean-exit') setTimeout(() => window.isDestroyed() || window.reload());
  });
  window.on('close', () => rememberBounds(window));
  return window;
}
