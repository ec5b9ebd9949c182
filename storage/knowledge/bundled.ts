import { join } from 'node:path';
import { buildModel, type Model } from '../../core/knowledge/model.ts';
import { APP_ROOT } from '../app-root.ts';
import { readPack } from './pack.ts';

export const BUNDLED_SOURCES = join(APP_ROOT, 'resources', 'db');
/** The build compiles the sources to this file. */
export const BUNDLED_PACK = join(APP_ROOT, 'out', 'knowledge.sqlite');

/** And files their wordings for the reader in this one. */
export const BUNDLED_FILING = join(APP_ROOT, 'out', 'filing.json');

export function loadBundledModel(): Model {
  return loadModel(BUNDLED_PACK);
}

export function loadModel(pack: string = BUNDLED_PACK): Model {
  return buildModel(readPack(pack).knowledge);
}
