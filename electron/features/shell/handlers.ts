import { nativeTheme } from 'electron';
import { version } from '../../../package.json';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import { toggleColumn } from '../../shell/placement.ts';
import { DEFAULT_SETTINGS, settings } from '../../shell/settings.ts';
import type { shellContract } from './contract.ts';
import { addContextMenu, setMenu } from './menu.ts';

export function shellHandlers({ window, notify }: Host, onChange: () => void): Handlers<typeof shellContract> {
  setMenu([], notify.shell.onCommand);
  addContextMenu(window);
  return {
    settings: () => settings.all(),
    defaults: () => DEFAULT_SETTINGS,
    changeSettings(changes) {
      try {
        settings.change(changes);
      } finally {
        nativeTheme.themeSource = settings.get('theme');
        window.setAlwaysOnTop(settings.get('alwaysOnTop'));
        onChange();
      }
    },
    version: () => version,
    toggleColumn: () => toggleColumn(window),
    setMenu: (commands) => setMenu(commands, notify.shell.onCommand),
  };
}
