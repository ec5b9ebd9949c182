import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

// Node does not read TypeScript from an installed package, and a bundle starts faster than hundreds of files.
// As in the app, only `dependencies` stay outside it: they are native, or load files of their own.
export default defineConfig({
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    ssr: 'cli/main.ts',
    outDir: 'out/cli',
    target: 'node22',
    license: { fileName: 'licenses.md' },
    // An ES module that imports node:crypto or node:fs loads all that they offer.
    rolldownOptions: { output: { format: 'cjs' } },
  },
});
