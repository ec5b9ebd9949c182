import { InputError } from '../../../core/errors.ts';
import type { Outcome } from '../../../core/knowledge/corrections/apply.ts';
import type { Knowledge } from '../../../core/knowledge/schema.ts';
import type { Library } from '../../../storage/knowledge/library/library.ts';
import { summarise } from '../../../storage/knowledge/library/summary.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import { inBackground } from './background.ts';
import type { packsContract } from './contract.ts';
import { askToOpen, askToSave } from './dialogs.ts';

type Transfer =
  'previewImport' | 'cancelImport' | 'install' | 'export' | `${'export' | 'preview' | 'adopt'}Corrections`;

const KNOWLEDGE_FILES = {
  name: 'Knowledge',
  extensions: ['csv', 'tsv', 'txt', 'xlsx', 'json', 'hpoa', 'gz', 'sqlite'],
};
const CORRECTIONS_FILES = { name: 'Corrections', extensions: ['json'] };
const EXPORT_NAMES = { xlsx: 'Full workbook', csv: 'Plain table', json: 'Network file' };

/** Knowledge and corrections, to and from files. The window never names a path; it can only confirm a preview. */
export function transfers(
  { window, notify }: Host,
  library: Library,
  changed: () => void,
): Pick<Handlers<typeof packsContract>, Transfer> {
  let reading: AbortController | undefined;
  let previewed: Knowledge | undefined;
  let offered: readonly Outcome[] = [];

  function cancelImport(): void {
    reading?.abort();
    previewed = undefined;
  }

  return {
    async previewImport() {
      cancelImport();
      const path = await askToOpen(window, KNOWLEDGE_FILES);
      if (path === null) return null;
      const { signal } = (reading = new AbortController());
      notify.packs.onProgress('Opening the file');
      const imported = await inBackground('import', [path], { signal, onStep: notify.packs.onProgress }).catch(
        (error) => (signal.aborted ? null : Promise.reject(error)),
      );
      if (!imported || signal.aborted) return null;
      previewed = imported.knowledge;
      return { ...summarise(previewed), format: imported.format, notes: imported.notes };
    },
    cancelImport,
    async install(naming) {
      if (!previewed) throw new InputError('Choose a file to import first');
      const knowledge = { ...previewed, about: { ...previewed.about, ...naming } };
      library.use(await library.shelf.install(knowledge.about, (path) => inBackground('writePack', [path, knowledge])));
      previewed = undefined;
      changed();
    },
    async export(ending) {
      const { knowledge } = library.inUse.model;
      const path = await askToSave(window, knowledge.about.name, { name: EXPORT_NAMES[ending], extensions: [ending] });
      if (path !== null) await inBackground('export', [knowledge, path]);
      return path;
    },
    async exportCorrections() {
      const path = await askToSave(window, 'Semeion corrections', CORRECTIONS_FILES);
      if (path !== null) library.exportCorrections(path);
      return path;
    },
    async previewCorrections() {
      const path = await askToOpen(window, CORRECTIONS_FILES);
      return path === null ? null : (offered = library.previewCorrections(path));
    },
    adoptCorrections() {
      library.adoptCorrections(offered);
      changed();
    },
  };
}
