import { join } from 'node:path';
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron';

export async function askToOpen(window: BrowserWindow, type: FileFilter): Promise<string | null> {
  const filters = [type, { name: 'All files', extensions: ['*'] }];
  const { filePaths } = await dialog.showOpenDialog(window, { filters, properties: ['openFile'] });
  return filePaths.at(0) ?? null;
}

/** Offers a file of this name in the GP's documents. Null if they cancel. */
export async function askToSave(window: BrowserWindow, name: string, type: FileFilter): Promise<string | null> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(app.getPath('documents'), `${name.replace(/[\\/:*?"<>|]/g, ' ')}.${type.extensions[0]}`),
    filters: [type],
    properties: ['showOverwriteConfirmation', 'dontAddToRecent'],
  });
  return canceled ? null : filePath;
}
