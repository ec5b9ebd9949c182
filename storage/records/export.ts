import { writeFile } from 'node:fs/promises';
import { writeWhole } from './backup-file.ts';
import type { Tables } from './tables.ts';

/** Writes everything in the records, unencrypted, as one JSON object a line. */
export function exportRecords(records: Tables, path: string): Promise<void> {
  const line = (value: object): string => `${JSON.stringify(value)}\n`;

  function* lines(): Generator<string> {
    yield line({ type: 'export', format: 1, at: new Date().toISOString(), clinician: records.clinician() });
    for (const id of records.ids()) {
      const consultation = records.load(id);
      if (consultation) yield line({ type: 'consultation', ...consultation });
    }
    for (const entry of records.audit().reverse()) yield line({ type: 'audit', ...entry });
  }

  return writeWhole(path, (partial) => writeFile(partial, lines(), { mode: 0o600, flush: true }));
}
