// The entry point of every npm script. It is plain JavaScript because it must run before a Node that reads TypeScript,
// or any package, is installed. It installs both if need be, then hands over to tasks.ts.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');
const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'semeion');
const IS_WINDOWS = process.platform === 'win32';

/**
 * Runs a set-up command with all its output on standard error, which leaves standard output to results.
 * @param {string} command
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
function attempt(command, args) {
  return spawnSync(command, args, { cwd: ROOT, stdio: ['ignore', 2, 2], shell: IS_WINDOWS }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {string} the path of a Node that is new enough */
function ensureNode() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major >= 24 || (major === 22 && minor >= 18)) return process.execPath;

  const prefix = join(CACHE, 'node');
  const npmPackage = `node-${process.platform}-${process.arch}`;
  const places = [prefix, join(prefix, 'node_modules', npmPackage)].map((folder) => join(folder, 'bin', 'node'));
  if (!IS_WINDOWS && !places.some(existsSync)) {
    console.error(`Node ${process.versions.node} is too old. Installing Node 24 in ${prefix}`);
    if (!attempt('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24'])) {
      attempt('npm', ['install', '--no-save', '--prefix', prefix, `${npmPackage}@24`]);
    }
  }
  return places.find(existsSync) ?? fail('Semeion needs Node 22.18 or later. Install it and run this again.');
}

/** @returns {void} */
function ensurePackages() {
  const stamp = join(ROOT, 'node_modules', '.installed-lockfile');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  console.error('Installing packages');
  const command = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  if (!attempt('npm', [...command, '--include=dev', '--loglevel=error'])) fail('The packages could not be installed.');
  writeFileSync(stamp, lockfile);
}

const node = ensureNode();
process.env.PATH = [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
process.env.SEMEION_CACHE = CACHE;
process.env.NODE_COMPILE_CACHE ??= join(ROOT, '.cache', 'node');
ensurePackages();
const { status } = spawnSync(node, [join(ROOT, 'scripts', 'tasks.ts'), ...process.argv.slice(2)], { stdio: 'inherit' });
process.exitCode = status ?? 1;
