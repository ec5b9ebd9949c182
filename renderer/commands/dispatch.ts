import { api } from '../api.ts';
import type { Workspace } from '../state/workspace.svelte.ts';
import { COMMANDS, type Command, type CommandName } from './commands.ts';
import { isPressed } from './keys.ts';

function isAvailable(command: Command, { page }: Workspace): boolean {
  // Locking and hiding must work whatever is on screen.
  if (document.querySelector('dialog[open]')) return command === COMMANDS.lock || command === COMMANDS.discreet;
  return !command.needsConsultation || page === 'Consultation';
}

/** Binds the commands to their keys and to the native menus. Returns the function that unbinds them. */
export function bindCommands(workspace: Workspace): () => void {
  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.isComposing) return;
    const command = Object.values(COMMANDS).find(({ keys }) => keys.some((key) => isPressed(key, event)));
    if (!command || !isAvailable(command, workspace)) return;
    event.preventDefault();
    if (!event.repeat || command.menu === 'Edit') command.run(workspace);
  }

  window.addEventListener('keydown', onkeydown);
  const stop = api.shell.onCommand((name) => {
    const command = COMMANDS[name as CommandName];
    if (isAvailable(command, workspace)) command.run(workspace);
  });
  void api.shell.setMenu(
    Object.entries(COMMANDS).map(([id, { menu, label, keys, startsGroup }]) => {
      return { id, menu, label, startsGroup, accelerator: keys[0] };
    }),
  );
  return () => {
    window.removeEventListener('keydown', onkeydown);
    stop();
    void api.shell.setMenu([]);
  };
}
