import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { build } from 'electron-builder';
import { installerConfig } from '../../build/electron-builder.ts';
import { APP_ROOT } from '../../storage/app-root.ts';
import type { ElectronRuntime } from '../setup/electron.ts';
import { hasOfficialTensorflow } from '../setup/tensorflow.ts';
import { wrapAsDeb } from './deb.ts';

const DIST = join(APP_ROOT, 'dist');

/** Packages the built app for this system, and returns the installers' paths. */
export async function buildInstallers({ executable, isFallback }: ElectronRuntime): Promise<string[]> {
  const options = (): Parameters<typeof build>[0] => ({
    projectDir: APP_ROOT,
    publish: 'never',
    config: installerConfig({
      nativeTensorflow: hasOfficialTensorflow(),
      electronDist: isFallback ? dirname(executable) : undefined,
    }),
  });
  rmSync(DIST, { recursive: true, force: true });
  if (process.platform !== 'linux') return build(options());

  // The app is unpacked in a step of its own, so that only a failure of the downloaded tools leads to dpkg-deb.
  await build({ ...options(), dir: true });
  const unpacked = join(DIST, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`);
  try {
    return await build({ ...options(), prepackaged: unpacked });
  } catch (error) {
    console.error(`electron-builder made no packages (${(error as Error).message.split('\n')[0]}). Using dpkg-deb.`);
    return [wrapAsDeb(unpacked)];
  }
}
