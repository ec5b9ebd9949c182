import { api } from '../api.ts';
import { tell } from '../ui/messages.svelte.ts';

interface Report {
  readonly label: string;
  readonly keys?: string;
  readonly make: (id: string) => Promise<void>;
}

async function copy(id: string, suggestions: boolean): Promise<void> {
  await api.reports.copy({ id, suggestions });
  tell('Note copied. Paste it into the record.');
}

function confirmSaved(path: string | null): void {
  if (path) tell(`Saved as ${path}`);
}

export const REPORTS: Record<'copy' | 'copyAll' | 'pdf' | 'print' | 'fhir', Report> = {
  copy: { label: 'Copy note', keys: 'CmdOrCtrl+Shift+C', make: (id) => copy(id, false) },
  copyAll: { label: 'Copy note with suggestions', make: (id) => copy(id, true) },
  pdf: { label: 'Save as PDF…', keys: 'CmdOrCtrl+S', make: (id) => api.reports.savePdf({ id }).then(confirmSaved) },
  print: { label: 'Print…', keys: 'CmdOrCtrl+P', make: async (id) => void (await api.reports.print({ id })) },
  fhir: {
    label: 'Save as FHIR…',
    keys: 'CmdOrCtrl+Shift+S',
    make: (id) => api.reports.saveFhir({ id }).then(confirmSaved),
  },
};
