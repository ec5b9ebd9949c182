import { Command } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { InputError } from '../core/errors.ts';

type CommandModule = { register(program: Command): void };

/** Only the command that was named is loaded, which keeps a cold start short. */
const commands: Record<string, () => Promise<CommandModule>> = {
  diagnose: () => import('./commands/diagnose.ts'),
  evaluate: () => import('./commands/evaluate.ts'),
  infer: () => import('./commands/infer.ts'),
  simulate: () => import('./commands/simulate.ts'),
  knowledge: () => import('./commands/knowledge.ts'),
  train: () => import('./commands/train.ts'),
};

async function main(): Promise<void> {
  const program = new Command('semeion').description(manifest.description).version(manifest.version);
  const named = process.argv[2] ?? '';
  for (const load of Object.hasOwn(commands, named) ? [commands[named]] : Object.values(commands)) {
    (await load()).register(program);
  }
  await program.parseAsync();
}

// A reader such as `head` may close the pipe early; that is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

main().catch((error: unknown) => {
  if (!(error instanceof InputError)) throw error;
  console.error(`semeion: ${error.message}`);
  process.exitCode = 1;
});
