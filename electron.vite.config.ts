import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: {
      // Bundled, these load several times faster than from their hundreds of files, and the word list needs no JSON import.
      externalizeDeps: { exclude: ['an-array-of-english-words', 'electron-store', 'zod'] },
      rolldownOptions: { input: { index: 'electron/main.ts' } },
    },
  },
  // A sandboxed preload cannot be an ES module.
  preload: { build: { rolldownOptions: { input: { index: 'electron/preload.ts' }, output: { format: 'cjs' } } } },
  renderer: {
    root: 'renderer',
    plugins: [svelte()],
    build: {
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
