import { loadBundledModel } from '../../storage/knowledge/bundled.ts';

export const bundled = loadBundledModel();
