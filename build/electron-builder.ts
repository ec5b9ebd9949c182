import type { Configuration } from 'electron-builder';

/** The command `semeion` belongs to the command line. */
export const LINUX_NAME = 'semeion-desktop';
export const LINUX_DEPENDS = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libsecret-1-0'];
export const DESKTOP_ENTRY = { Keywords: 'diagnosis;consultation;medicine;', StartupWMClass: 'Semeion' };
export const CATEGORIES = 'Science;MedicalSoftware';

const TENSORFLOW = 'node_modules/@tensorflow';

/** Of the packages that stay outside the bundles, only the files that Node loads. */
const RUNTIME_FILES = [
  '!**/*.{map,ts,md}',
  '!node_modules/{@types,@webgpu,node-addon-api,core-js,yargs}/**',
  '!node_modules/better-sqlite3/{deps,src,prebuilds}/**',
  'node_modules/better-sqlite3/prebuilds/${platform}-${arch}.node',
  `!${TENSORFLOW}/{tfjs,tfjs-core,tfjs-layers,tfjs-data,tfjs-converter,tfjs-backend-*}/*/**/*`,
  `${TENSORFLOW}/*/dist/{tf,tf-*}.node.js`,
  `${TENSORFLOW}/tfjs-backend-wasm/dist/*.wasm`,
];

const WITH_NATIVE_TENSORFLOW = [`!${TENSORFLOW}/tfjs-node/{binding,build*,src,deps/include}/**`];
const WITHOUT_NATIVE_TENSORFLOW = [
  `!${TENSORFLOW}/tfjs-node/**`,
  '!node_modules/!(@tensorflow|better-sqlite3|long|seedrandom)/**',
];

export function installerConfig(options: { nativeTensorflow: boolean; electronDist?: string }): Configuration {
  return {
    appId: 'org.semeion.desktop',
    artifactName: 'semeion-${version}-${os}-${arch}.${ext}',
    directories: { buildResources: 'build', output: 'dist' },
    electronDist: options.electronDist,
    electronLanguages: ['en-US', 'en-GB', 'en', 'en_GB'],
    extraMetadata: { desktopName: `${LINUX_NAME}.desktop` },
    // SQLite ships binaries that Electron loads as they are.
    npmRebuild: false,
    publish: null,
    files: [
      'out/{main,preload,renderer}/**',
      'out/knowledge.sqlite',
      'resources/models/*.json',
      'LICENSE',
      ...RUNTIME_FILES,
      'out/*/licenses.md',
      ...(options.nativeTensorflow ? WITH_NATIVE_TENSORFLOW : WITHOUT_NATIVE_TENSORFLOW),
    ],
    asarUnpack: ['**/*.node', `${TENSORFLOW}/tfjs-node/{deps,lib}/**`],
    electronFuses: {
      runAsNode: false,
      enableCookieEncryption: true,
      enableNodeOptionsEnvironmentVariable: false,
      enableNodeCliInspectArguments: false,
      enableEmbeddedAsarIntegrityValidation: true,
      onlyLoadAppFromAsar: true,
      loadBrowserProcessSpecificV8Snapshot: false,
      grantFileProtocolExtraPrivileges: false,
      resetAdHocDarwinSignature: true,
    },
    win: { target: 'nsis' },
    nsis: { oneClick: true, perMachine: true, runAfterFinish: false, deleteAppDataOnUninstall: false },
    mac: { target: ['dmg', 'pkg'], category: 'public.app-category.medical', hardenedRuntime: true },
    linux: {
      target: ['deb', 'AppImage'],
      executableName: LINUX_NAME,
      category: CATEGORIES,
      maintainer: 'The Semeion authors',
      desktop: { entry: DESKTOP_ENTRY },
    },
    deb: { depends: LINUX_DEPENDS },
  };
}
