import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { InputError } from '../../core/errors.ts';
import { APP_ROOT } from '../../storage/app-root.ts';
import { attempt, CACHE } from './node.mjs';
import { IS_ROOT, run } from './shell.ts';

const PACKAGE = join(APP_ROOT, 'node_modules', 'electron');
const FALLBACK = join(CACHE, 'electron-41.1.0', 'electron');
const DOWNLOAD_TIMEOUT_MS = 180_000;
const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'fonts-dejavu-core'];

export interface ElectronRuntime {
  readonly executable: string;
  /** What the runtime needs on this machine, before the app's own arguments. */
  readonly args: string[];
  /** Whether it is the older runtime that stands in where Electron's own cannot be downloaded. */
  readonly isFallback: boolean;
}

/** Installs the Electron runtime and its system libraries if they are missing. */
export function ensureElectron(): ElectronRuntime {
  const executable = officialRuntime() ?? (existsSync(FALLBACK) ? FALLBACK : download());
  if (
    process.platform === 'linux' &&
    spawnSync('ldd', [executable], { encoding: 'utf8' }).stdout?.includes('not found')
  ) {
    installSystemPackages(LIBRARIES);
  }
  const isFallback = executable === FALLBACK;
  if (isFallback) process.env.ELECTRON_OVERRIDE_DIST_PATH = dirname(FALLBACK);
  // The fallback has no GL libraries, and Chromium refuses to sandbox root.
  return {
    executable,
    isFallback,
    args: [...(isFallback ? ['--disable-gpu'] : []), ...(IS_ROOT ? ['--no-sandbox'] : [])],
  };
}

export function hasDisplay(): boolean {
  return process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);
}

/** Runs a command that opens windows, on a virtual display if there is no real one. */
export function runWithDisplay(command: string, args: readonly string[]): void {
  if (hasDisplay()) return run(command, args);
  if (!attempt('which', ['xvfb-run', 'xauth'], { stdio: 'ignore' })) installSystemPackages(['xvfb', 'xauth']);
  run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', command, ...args]);
}

function officialRuntime(): string | undefined {
  const pointer = join(PACKAGE, 'path.txt');
  return existsSync(pointer) ? join(PACKAGE, 'dist', readFileSync(pointer, 'utf8')) : undefined;
}

function download(): string {
  console.error('Fetching the Electron runtime');
  attempt('node', [join(PACKAGE, 'install.js')], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS });
  const official = officialRuntime();
  if (official) return official;
  const hasFallback = process.platform === 'linux' && process.arch === 'x64';
  if (hasFallback && attempt('bash', [join(import.meta.dirname, 'electron-runtime.sh'), dirname(FALLBACK)]))
    return FALLBACK;
  throw new InputError(
    'Electron could not be downloaded. Check the network; on Linux, installing micromamba also helps.',
  );
}

export function installSystemPackages(packages: readonly string[]): void {
  const install = ['install', '-y', '--no-install-recommends', ...packages];
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  if (IS_ROOT && attempt('apt-get', ['update', '-qq']) && attempt('apt-get', install, options)) return;
  throw new InputError(`System packages are missing. Run:\n  sudo apt-get ${install.join(' ')}`);
}
