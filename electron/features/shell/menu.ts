import { Menu, type BrowserWindow, type MenuItemConstructorOptions as Item } from 'electron';
import type { MenuItem } from './contract.ts';

const IS_MAC = process.platform === 'darwin';
const SEPARATOR: Item = { type: 'separator' };
const CLIPBOARD: Item[] = [{ role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }];

/** What each menu holds after the page's commands. */
const BUILT_IN: Record<MenuItem['menu'], Item[]> = {
  Consultation: IS_MAC ? [] : [{ role: 'quit' }],
  Edit: CLIPBOARD,
  Findings: [],
  View: [{ role: 'zoomIn', accelerator: 'CmdOrCtrl+=' }, { role: 'zoomOut' }, { role: 'resetZoom' }],
  Help: [],
};

export function setMenu(commands: readonly MenuItem[], run: (id: string) => void): void {
  const menus = Object.entries(BUILT_IN).flatMap(([label, builtIn]): Item[] => {
    const own = commands
      .filter(({ menu }) => menu === label)
      .flatMap(({ id, label, accelerator, startsGroup }): Item[] => [
        ...(startsGroup ? [SEPARATOR] : []),
        // The page handles the keys, since it knows what has the focus.
        { id, label, accelerator, registerAccelerator: false, click: () => run(id) },
      ]);
    const submenu = own.length > 0 && builtIn.length > 0 ? [...own, SEPARATOR, ...builtIn] : [...own, ...builtIn];
    return submenu.length > 0 ? [{ label, submenu }] : [];
  });
  Menu.setApplicationMenu(Menu.buildFromTemplate(IS_MAC ? [{ role: 'appMenu' }, ...menus] : menus));
}

export function addContextMenu(window: BrowserWindow): void {
  window.webContents.on('context-menu', (_event, { isEditable, selectionText }) => {
    if (isEditable || selectionText)
      Menu.buildFromTemplate(isEditable ? CLIPBOARD : [{ role: 'copy' }]).popup({ window });
  });
}
