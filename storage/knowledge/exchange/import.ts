import { readNetworkFile } from '../../network-file.ts';
import type { Imported, Progress } from './imported.ts';
import { fromNetwork } from './network.ts';

export async function importKnowledge(path: string, progress: Progress = () => {}): Promise<Imported> {
  progress('Reading the file');
  return { format: 'Network file', knowledge: fromNetwork(path, readNetworkFile(path)), notes: [] };
}
