#!/usr/bin/env node
// The installed `semeion` command. It imports as little as it can, since each module delays the answer.

// Reading TypeScript is the mark of Node 22.18 and later.
if (process.features.typescript) {
  const { createRequire, enableCompileCache } = process.getBuiltinModule('node:module');
  enableCompileCache();
  createRequire(import.meta.url)('../out/cli/main.cjs');
} else {
  const { ensureNode, handOver } = await import('./setup/node.mjs');
  handOver(ensureNode(), process.argv[1]);
}
