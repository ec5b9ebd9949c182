import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';

/** Imports run one way: electron and cli → storage → core. The renderer takes only types from them. */
function forbid(layer, patterns) {
  return { files: [`${layer}/**`], rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] } };
}

const folders = (...names) => ({ regex: `^(\\.\\./)+(${names.join('|')})/` });
const platform = { regex: '^(node:|electron$|electron-|better-sqlite3)' };

export default defineConfig(
  globalIgnores(['out', 'dist', '.cache', 'test-results', 'playwright-report']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { eqeqeq: 'error', '@typescript-eslint/consistent-type-imports': 'error' },
  },
  {
    files: ['{core,storage,electron,renderer,cli,scripts,bench}/**/*.{ts,svelte}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  { files: ['renderer/**', 'test/e2e/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    files: ['test/**'],
    rules: {
      '@typescript-eslint/no-non-null-assertion': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await fc.assert, or the test ends before its property is checked.',
        },
      ],
    },
  },
  forbid('core', [folders('storage', 'electron', 'renderer', 'cli'), platform]),
  forbid('storage', [folders('electron', 'renderer', 'cli'), { regex: '^electron$' }]),
  forbid('cli', [folders('electron', 'renderer')]),
  forbid('electron', [folders('cli', 'renderer')]),
  forbid('renderer', [
    folders('storage', 'cli'),
    platform,
    { ...folders('electron'), allowTypeImports: true },
    // core/wording.ts is shared so that the window and the reports print a figure alike.
    { regex: '^(\\.\\./)+core/(?!wording\\.ts$)', allowTypeImports: true },
  ]),
);
