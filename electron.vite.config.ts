import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

/** Only `dependencies` stay outside the bundles, so the notices of all other packages are gathered here. */
const license = { fileName: 'licenses.md' };

export default defineConfig({
  main: {
    build: {
      license,
      rolldownOptions: { input: { index: 'electron/main.ts' } },
    },
  },
  // A sandboxed preload cannot be an ES module.
  preload: { build: { rolldownOptions: { input: { index: 'electron/preload.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'renderer',
    plugins: [svelte()],
    build: {
      license,
      minify: true,
      // The content security policy allows no data: fonts.
      assetsInlineLimit: 0,
      rolldownOptions: {
        input: 'renderer/index.html',
        experimental: { lazyBarrel: true },
        checks: { bundlerTimings: false },
      },
    },
  },
});
