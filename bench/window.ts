/** Drives the built app: `node bench/window.ts [launch] [keys] [long] [memory] [history]`. It needs a display. */
import { rmSync } from 'node:fs';
import { loadavg } from 'node:os';
import { temporaryFolder } from '../test/e2e/support/launch.ts';
import { history } from './window/history.ts';
import { keys, long } from './window/keys.ts';
import { launch } from './window/launch.ts';
import { memory } from './window/memory.ts';

const chosen = process.argv.slice(2);
for (const [name, measure] of Object.entries({ launch, keys, long, memory, history })) {
  if (chosen.length > 0 && !chosen.includes(name)) continue;
  const userData = temporaryFolder();
  try {
    await measure(userData);
    console.log(`Load average: ${loadavg()[0].toFixed(1)}\n`);
  } finally {
    rmSync(userData, { recursive: true });
  }
}
