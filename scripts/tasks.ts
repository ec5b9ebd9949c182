import { join } from 'node:path';
import { InputError } from '../core/errors.ts';
import { APP_ROOT } from '../storage/app-root.ts';
import { ensureApp, ensureCommand, ensureKnowledge } from './setup/build.ts';
import { ensureElectron, hasDisplay, installSystemPackages, runWithDisplay } from './setup/electron.ts';
import { IS_ROOT, run } from './setup/shell.ts';

async function ensureTensorflow(): Promise<void> {
  (await import('./setup/tensorflow.ts')).ensureTensorflow();
}

const tasks: Record<string, (args: string[]) => Promise<void> | void> = {
  async start(args) {
    if (!hasDisplay()) {
      throw new InputError(
        'There is no display to open a window on. Semeion also runs on the command line:\n' +
          '  npm run -s semeion -- diagnose "24F, dysuria and frequency 2/7, no fever"',
      );
    }
    const electron = ensureElectron();
    await ensureTensorflow();
    await ensureApp();
    run(electron.executable, [...electron.args, '.', ...args]);
  },

  async test() {
    ensureElectron();
    await ensureTensorflow();
    await ensureCommand();
    await ensureApp();
    run('prettier', ['--check', '--cache', '--log-level', 'warn', '.']);
    run('eslint', ['--cache', '--cache-location', '.cache/eslint', '.']);
    run('tsc', []);
    run('svelte-check', ['--workspace', 'renderer', '--fail-on-warnings']);
    run('node', ['cli/main.ts', 'knowledge', 'check']);
    run('vitest', ['run']);
    runWithDisplay('playwright', ['test']);
  },

  async semeion(args) {
    const [command, subcommand] = args;
    const needsPack = command !== 'infer' && !(command === 'knowledge' && subcommand === 'check');
    if (needsPack) await ensureKnowledge();
    if (command === 'train') await ensureTensorflow();
    // npm runs scripts in the project's folder, but the user's paths start from where they are.
    process.chdir(process.env.INIT_CWD ?? '.');
    process.argv.splice(2, 1);
    await import('../cli/main.ts');
  },

  async bench() {
    ensureElectron();
    await ensureTensorflow();
    await ensureCommand();
    await ensureApp();
    run('node', ['bench/scale.ts']);
    run('node', ['bench/history.ts', '100000', '1000000']);
    runWithDisplay('node', ['bench/window.ts']);
    console.log('With 8,000 conditions:\n');
    process.env.SEMEION_POLICY = join(APP_ROOT, '.cache', 'bench', 'policy.json');
    runWithDisplay('node', ['bench/window.ts', 'launch', 'keys']);
  },

  async dist() {
    const electron = ensureElectron();
    await ensureTensorflow();
    await ensureApp();
    const { buildInstallers } = await import('./installers/build.ts');
    console.log((await buildInstallers(electron)).join('\n'));
    if (electron.isFallback) console.error('Built on the fallback Electron runtime: for testing, not for a clinic.');
  },

  async 'test:deb'() {
    if (!IS_ROOT)
      throw new InputError('This test installs the deb and adds an account. Run it as root, on a spare machine.');
    await tasks.dist([]);
    installSystemPackages(['xdotool']);
    delete process.env.DISPLAY;
    runWithDisplay('playwright', ['test', '--config', 'test/installed']);
  },

  prepare: ensureCommand,

  format() {
    run('prettier', ['--write', '--cache', '--log-level', 'warn', '.']);
  },
};

const [name, ...args] = process.argv.slice(2);
try {
  await tasks[name](args);
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
