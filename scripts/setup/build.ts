import { globSync, mkdirSync, statSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { APP_ROOT } from '../../storage/app-root.ts';
import { writeUserFile } from '../../storage/files.ts';
import { BUNDLED_FILING, BUNDLED_PACK, BUNDLED_SOURCES, loadBundledModel } from '../../storage/knowledge/bundled.ts';
import { run } from './shell.ts';

/** Folders count as inputs too, so that a deleted file makes the output stale. */
export function isStale(output: string, inputs: string[]): boolean {
  const built = statSync(output, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return globSync(inputs, { cwd: APP_ROOT }).some((input) => statSync(join(APP_ROOT, input)).mtimeMs > built);
}

export async function ensureKnowledge(): Promise<void> {
  await ensurePack();
  if (!isStale(BUNDLED_FILING, [relative(APP_ROOT, BUNDLED_PACK), 'core/notes/**', 'package-lock.json'])) return;
  const { fileWordings } = await import('../../core/notes/filing.ts');
  writeUserFile(BUNDLED_FILING, JSON.stringify(fileWordings(loadBundledModel())));
}

async function ensurePack(): Promise<void> {
  if (!isStale(BUNDLED_PACK, ['resources/db/**', 'core/knowledge/schema.ts', 'storage/knowledge/pack.ts'])) return;
  console.error('Compiling the knowledge');
  const [{ compileSources }, { writePack }] = await Promise.all([
    import('../../storage/knowledge/compile.ts'),
    import('../../storage/knowledge/pack.ts'),
  ]);
  const { model, errors } = compileSources(BUNDLED_SOURCES);
  if (errors.length > 0) throw new InputError(errors.join('\n'));
  mkdirSync(dirname(BUNDLED_PACK), { recursive: true });
  writePack(BUNDLED_PACK, model.knowledge);
}

export async function ensureCommand(): Promise<void> {
  await ensureKnowledge();
  const inputs = ['{core,storage,cli}/**', 'vite.cli.config.ts', 'package*.json'];
  if (isStale(join(APP_ROOT, 'out', 'cli', 'main.cjs'), inputs))
    run('vite', ['build', '--config', 'vite.cli.config.ts', '--logLevel', 'warn']);
}

export async function ensureApp(): Promise<void> {
  await ensureKnowledge();
  const inputs = ['{core,storage,electron,renderer}/**', 'electron.vite.config.ts', 'package-lock.json'];
  // The renderer is written last, so a build that broke off is stale.
  if (isStale(join(APP_ROOT, 'out', 'renderer', 'index.html'), inputs))
    run('electron-vite', ['build', '--logLevel', 'warn']);
}
