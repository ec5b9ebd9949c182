import { existsSync, lstatSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { attempt, CACHE } from './node.mjs';

const MODULES = join(import.meta.dirname, '../../node_modules');
const PACKAGE = join(MODULES, '@tensorflow/tfjs-node');
/** Lies inside the package, so that a fresh install of the dependencies tries again. */
const TRIED = join(PACKAGE, '.semeion-tried');
const CONDA_VERSION = '2.15.0';
const CONDA_PREFIX = join(CACHE, `libtensorflow-${CONDA_VERSION}`);
const STEP_TIMEOUT_MS = 300_000;

/** Installs native TensorFlow where it can, once. A failure is not fatal: WebAssembly then takes over. */
export function ensureTensorflow(): void {
  if (!existsSync(PACKAGE) || existsSync(TRIED)) return;
  console.error('Setting up native TensorFlow…');
  try {
    const ready = loads() || (installOfficial() && loads()) || (installFromCondaForge() && loads());
    if (!ready) console.error(`Native TensorFlow is not available; using WebAssembly. Delete ${TRIED} to try again.`);
    writeFileSync(TRIED, '');
  } catch (error) {
    console.error(`Native TensorFlow could not be set up (${(error as Error).message}); using WebAssembly.`);
  }
}

/** Whether TensorFlow's official library lies in the package. A build against conda-forge's only links to this machine. */
export function hasOfficialTensorflow(): boolean {
  return lstatSync(join(PACKAGE, 'deps', 'lib'), { throwIfNoEntry: false })?.isDirectory() === true && loads();
}

function loads(): boolean {
  return run('node', ['.']);
}

function installOfficial(): boolean {
  return run('node', ['scripts/install.js']);
}

/** Compiles the package's binding against conda-forge's build of the library. */
function installFromCondaForge(): boolean {
  const create = ['create', '-y', '-p', CONDA_PREFIX, '-c', 'conda-forge', `libtensorflow=${CONDA_VERSION}=cpu*`];
  if (!existsSync(join(CONDA_PREFIX, 'include/tensorflow')) && !run('micromamba', create)) return false;
  const deps = join(PACKAGE, 'deps');
  rmSync(deps, { recursive: true, force: true });
  mkdirSync(deps);
  for (const folder of ['lib', 'include']) symlinkSync(join(CONDA_PREFIX, folder), join(deps, folder));
  const nodePrefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(nodePrefix, 'include/node')) ? [`--nodedir=${nodePrefix}`] : [];
  return run('node-pre-gyp', ['rebuild', ...headers]);
}

function run(command: string, args: readonly string[]): boolean {
  const PATH = [join(MODULES, '.bin'), dirname(process.execPath), process.env.PATH].join(delimiter);
  const env = { ...process.env, PATH };
  return attempt(command, args, { cwd: PACKAGE, env, stdio: 'ignore', timeout: STEP_TIMEOUT_MS });
}
