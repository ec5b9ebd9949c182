import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { CATEGORIES, DESKTOP_ENTRY, LINUX_DEPENDS, LINUX_NAME } from '../../build/electron-builder.ts';
import manifest from '../../package.json' with { type: 'json' };
import { APP_ROOT } from '../../storage/app-root.ts';
import { run } from '../setup/shell.ts';

const HOME = `/opt/${manifest.productName}`;

/** Wraps an unpacked app with dpkg-deb alone, in the layout of electron-builder's own deb. Returns the file's path. */
export function wrapAsDeb(unpacked: string): string {
  const architecture = execFileSync('dpkg', ['--print-architecture'], { encoding: 'utf8' }).trim();
  const deb = join(dirname(unpacked), `${manifest.name}-${manifest.version}-linux-${architecture}.deb`);
  const root = join(dirname(unpacked), 'deb-root');
  const place = (path: string): string => {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    return join(root, path);
  };

  rmSync(root, { recursive: true, force: true });
  cpSync(unpacked, place(HOME), { recursive: true, verbatimSymlinks: true });
  cpSync(join(APP_ROOT, 'build', 'icon.svg'), place(`usr/share/icons/hicolor/scalable/apps/${LINUX_NAME}.svg`));
  cpSync(join(APP_ROOT, 'LICENSE'), place(`usr/share/doc/${manifest.name}/copyright`));
  symlinkSync(`${HOME}/${LINUX_NAME}`, place(`usr/bin/${LINUX_NAME}`));
  const entry = {
    Type: 'Application',
    Name: manifest.productName,
    Comment: manifest.description,
    Exec: `${HOME}/${LINUX_NAME}`,
    Icon: LINUX_NAME,
    Categories: `${CATEGORIES};`,
    ...DESKTOP_ENTRY,
  };
  writeFileSync(place(`usr/share/applications/${LINUX_NAME}.desktop`), `[Desktop Entry]\n${fields(entry, '=')}`);
  const control = {
    Package: manifest.name,
    Version: manifest.version,
    Architecture: architecture,
    Maintainer: manifest.author,
    'Installed-Size': parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' })),
    Depends: LINUX_DEPENDS.join(', '),
    Section: 'science',
    Priority: 'optional',
    Description: manifest.description,
  };
  writeFileSync(place('DEBIAN/control'), fields(control, ': '));

  // Whatever the builder's umask, every account must be able to run the app and none to change it.
  run('chmod', ['-R', 'u=rwX,go=rX', root]);
  // Chromium's sandbox needs its helper to be set-uid where user namespaces are restricted.
  chmodSync(join(root, HOME, 'chrome-sandbox'), 0o4755);
  run('dpkg-deb', ['--root-owner-group', '-Zxz', '-z1', '--build', root, deb]);
  rmSync(root, { recursive: true });
  return deb;
}

function fields(values: Record<string, string | number>, separator: string): string {
  return Object.entries(values)
    .map(([name, value]) => `${name}${separator}${value}\n`)
    .join('');
}
