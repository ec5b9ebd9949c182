import { dirname, join, relative } from 'node:path';
import { app, dialog, type BrowserWindow } from 'electron';
import { InputError } from '../../../core/errors.ts';
import { BACKUP_EXTENSION } from '../../../storage/records/backup-file.ts';
import type { Places } from '../../../storage/records/folder.ts';
import type { Keeper } from '../../../storage/records/keeper.ts';
import { listBackups } from '../../../storage/records/rotation.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { BackupChoice, vaultContract } from './contract.ts';

const BACKUP = { name: 'Semeion backup', extensions: [BACKUP_EXTENSION] };
const EXPORT = { name: 'JSON Lines', extensions: ['jsonl'] };

type Transfers = Pick<Handlers<typeof vaultContract>, 'backUp' | 'exportAll' | 'backups' | 'chooseBackup' | 'restore'>;

/** The ways in which the records leave and come back, each through a file that the GP picks. */
export function createTransfers(keeper: Keeper, places: Places, window: BrowserWindow): Transfers {
  const offered = new Set<string>();

  function offer(choice: BackupChoice): BackupChoice {
    offered.add(choice.path);
    return choice;
  }

  async function save(filter: typeof BACKUP, write: (path: string) => Promise<void>): Promise<string | null> {
    const name = `Semeion ${new Date().toISOString().slice(0, 10)}.${filter.extensions[0]}`;
    const defaultPath = join(app.getPath('documents'), name);
    const { canceled, filePath } = await dialog.showSaveDialog(window, { defaultPath, filters: [filter] });
    if (canceled) return null;
    if (relative(places.current, dirname(filePath)) === '') {
      throw new InputError('That folder holds the records themselves. Choose another.');
    }
    await write(filePath);
    return filePath;
  }

  return {
    backUp: () => save(BACKUP, (path) => keeper.backUpTo(path)),
    async exportAll(passphrase) {
      await keeper.confirm(passphrase);
      return save(EXPORT, (path) => keeper.exportTo(path));
    },
    backups: async () => (await listBackups(places.backups)).map(({ path, at }) => offer({ path, at })),
    async chooseBackup() {
      const { canceled, filePaths } = await dialog.showOpenDialog(window, {
        filters: [BACKUP],
        properties: ['openFile'],
      });
      return canceled ? null : offer({ path: filePaths[0] });
    },
    restore({ path, passphrase }) {
      if (!offered.has(path)) throw new InputError('Choose a backup first.');
      return keeper.restore(path, passphrase);
    },
  };
}
