// Plain JavaScript, since it must run on a Node that is too old to read TypeScript.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Where downloads that outlive a checkout are kept. */
export const CACHE = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'semeion');

/**
 * Runs a set-up command and says whether it succeeded. Its output goes to standard error, which leaves standard output
 * to results.
 * @param {string} command
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function attempt(command, args, options) {
  const shell = process.platform === 'win32';
  return spawnSync(command, args, { stdio: ['ignore', 2, 2], shell, ...options }).status === 0;
}

/** @returns {string} the path of a Node that is new enough, installed first if need be */
export function ensureNode() {
  if (process.features.typescript) return process.execPath;

  const prefix = join(CACHE, 'node');
  const npmPackage = `node-${process.platform}-${process.arch}`;
  const places = [prefix, join(prefix, 'node_modules', npmPackage)].map((folder) => join(folder, 'bin', 'node'));
  if (process.platform !== 'win32' && !places.some(existsSync)) {
    console.error(`Node ${process.versions.node} is too old. Installing Node 24 in ${prefix}`);
    if (!attempt('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs=24'])) {
      attempt('npm', ['install', '--no-save', '--global=false', '--prefix', prefix, `${npmPackage}@24`]);
    }
  }
  const node = places.find(existsSync);
  if (node) return node;
  console.error('Semeion needs Node 22.18 or later. Install it and run this again.');
  process.exit(1);
}

/**
 * Runs a script with this process's arguments, under the Node given, and passes on its exit status.
 * @param {string} node
 * @param {string} script
 * @returns {void}
 */
export function handOver(node, script) {
  process.exitCode = spawnSync(node, [script, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
}
