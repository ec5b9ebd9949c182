<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { getWorkspace } from '../state/workspace.svelte.ts';
  import { keepFocus } from '../ui/arrows.ts';
  import Button from '../ui/button.svelte';
  import { COMMANDS, tipOf, type CommandName } from './commands.ts';

  const { command, ...rest }: { command: CommandName } & ComponentProps<typeof Button> = $props();
  const workspace = getWorkspace();
</script>

<Button
  variant="quiet"
  label={rest.children ? undefined : COMMANDS[command].label}
  title={tipOf(command)}
  onmousedown={keepFocus}
  onclick={() => COMMANDS[command].run(workspace)}
  {...rest}
/>
