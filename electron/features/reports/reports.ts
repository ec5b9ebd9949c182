import { clipboard, type FileFilter } from 'electron';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import { htmlReport } from '../../../core/report/html.ts';
import { textReport } from '../../../core/report/text.ts';
import { writeUserFile } from '../../../storage/files.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import { settings } from '../../shell/settings.ts';
import { askToSave } from '../packs/dialogs.ts';
import type { Vault } from '../vault/vault.ts';
import type { reportsContract } from './contract.ts';
import { printPage, renderPdf } from './page.ts';

/** What a consultation shows, once the assessment under way has arrived. */
export type SnapshotOf = (id: string) => Promise<Snapshot>;

export function createReports(host: Host, vault: Vault, snapshotOf: SnapshotOf): Handlers<typeof reportsContract> {
  async function pageOf(snapshot: Snapshot): Promise<string> {
    const { FONT_CSS } = await import('./fonts.ts');
    const letterhead = vault.policy().letterhead ?? settings.get('letterhead');
    return htmlReport(snapshot, { letterhead, fontCss: FONT_CSS });
  }

  async function save(
    id: string,
    type: FileFilter,
    render: (snapshot: Snapshot) => Promise<string | Uint8Array>,
  ): Promise<string | null> {
    const snapshot = await snapshotOf(id);
    const path = await askToSave(host.window, fileName(snapshot), type);
    if (path !== null) writeUserFile(path, await render(snapshot));
    return path;
  }

  return {
    copy: async ({ id, suggestions }) => clipboard.writeText(textReport(await snapshotOf(id), { suggestions })),
    savePdf: ({ id }) =>
      save(id, { name: 'PDF', extensions: ['pdf'] }, async (snapshot) => renderPdf(await pageOf(snapshot))),
    saveFhir: ({ id }) =>
      save(id, { name: 'FHIR document', extensions: ['json'] }, async (snapshot) => {
        const { fhirReport } = await import('../../../core/report/fhir.ts');
        return JSON.stringify(fhirReport(snapshot), null, 2);
      }),
    print: async ({ id }) => printPage(await pageOf(await snapshotOf(id))),
  };
}

/** "Consultation 2027-01-02 18.48", in local time. It leaves the patient out, since file names end up in lists and logs. */
function fileName({ startedAt }: Snapshot): string {
  const time = new Date(startedAt).toLocaleString('sv-SE', { dateStyle: 'short', timeStyle: 'short' });
  return `Consultation ${time.replace(':', '.')}`;
}
