import { buildModel } from '../../../core/knowledge/model.ts';
import type { Knowledge } from '../../../core/knowledge/schema.ts';
import { writeUserFile } from '../../files.ts';
import { toNetwork } from './network.ts';

export async function exportKnowledge(knowledge: Knowledge, path: string): Promise<void> {
  writeUserFile(path, JSON.stringify(toNetwork(buildModel(knowledge))));
}
