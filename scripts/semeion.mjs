#!/usr/bin/env node
// The installed `semeion` command.
import module from 'node:module';
import { fileURLToPath } from 'node:url';
import { ensureNode, handOver } from './setup/node.mjs';

const node = ensureNode();
if (node === process.execPath) {
  module.enableCompileCache();
  await import(new URL('../out/cli/main.js', import.meta.url).href);
} else handOver(node, fileURLToPath(import.meta.url));
