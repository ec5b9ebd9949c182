import { BrowserWindow, nativeTheme } from 'electron';
import { CHANNELS } from '../ipc/channels.ts';

export const FULL_SIZE = { width: 1366, height: 768 };
export const COLUMN_WIDTH = 420;

export function createWindow(preload: string): BrowserWindow {
  const window = new BrowserWindow({
    ...FULL_SIZE,
    minWidth: COLUMN_WIDTH,
    minHeight: 480,
    title: 'Semeion',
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
    if (reason !== 'clean-exit' && !window.isDestroyed()) window.reload();
  });
  return window;
}
