// The entry point of every npm script. It is plain JavaScript because it must run before a Node that reads TypeScript,
// or any package, is installed. It installs both if need be, then hands over to tasks.ts.
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { attempt, ensureNode, handOver } from './setup/node.mjs';

const ROOT = join(dirname(fileURLToPath(import.meta.url)), '..');

/** @returns {void} */
function ensurePackages() {
  const stamp = join(ROOT, 'node_modules', '.installed-lockfile');
  const lockfile = createHash('sha256')
    .update(readFileSync(join(ROOT, 'package-lock.json')))
    .digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === lockfile) return;
  console.error('Installing packages');
  const command = existsSync(join(ROOT, 'node_modules')) ? ['install', '--no-save'] : ['ci'];
  // Within `npm pack --dry-run` or `npm install --global`, npm would otherwise inherit those settings.
  const here = ['--global=false', '--dry-run=false', '--prefix', '.'];
  // Install scripts would compile SQLite needlessly, and drop native TensorFlow where its download fails.
  const options = ['--include=dev', '--ignore-scripts', '--loglevel=error'];
  if (!attempt('npm', [...command, ...here, ...options], { cwd: ROOT })) {
    console.error('The packages could not be installed.');
    process.exit(1);
  }
  writeFileSync(stamp, lockfile);
}

const node = ensureNode();
process.env.PATH = [dirname(node), join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
process.env.NODE_COMPILE_CACHE ??= join(ROOT, '.cache', 'node');
ensurePackages();
handOver(node, join(ROOT, 'scripts', 'tasks.ts'));
