<script lang="ts" module>
  export interface MenuEntry {
    readonly label: string;
    readonly hint?: string;
    readonly run: () => unknown;
  }
</script>

<script lang="ts">
  import { DropdownMenu } from 'bits-ui';
  import type { Component, Snippet } from 'svelte';
  import Button from './button.svelte';

  interface Props {
    icon: Component<{ size?: number }>;
    label?: string;
    disabled?: boolean;
    entries: readonly MenuEntry[];
    children?: Snippet;
  }

  const { icon, label, disabled, entries, children }: Props = $props();
  let chosen: MenuEntry | undefined;

  /** An entry runs once the menu has let go of the focus, since it may want to place it. */
  function runChosen(): void {
    if (chosen) setTimeout(chosen.run);
    chosen = undefined;
  }
</script>

<DropdownMenu.Root>
  <DropdownMenu.Trigger {disabled}>
    {#snippet child({ props })}<Button variant="quiet" {icon} {label} {children} {...props} />{/snippet}
  </DropdownMenu.Trigger>
  <!-- Locking the scroll would need an inline style, which the content security policy forbids. -->
  <DropdownMenu.Content
    class="floating menu"
    align="end"
    sideOffset={4}
    collisionPadding={8}
    preventScroll={false}
    onCloseAutoFocus={runChosen}
  >
    {#each entries as entry, index (index)}
      <DropdownMenu.Item onSelect={() => (chosen = entry)}>
        <span class="clipped">{entry.label}</span><span class="small soft">{entry.hint}</span>
      </DropdownMenu.Item>
    {/each}
  </DropdownMenu.Content>
</DropdownMenu.Root>

<style>
  :global {
    .menu {
      z-index: 5;
      min-width: 220px;
      max-width: 380px;
      outline: 0;
    }
    .menu [role='menuitem'] {
      display: flex;
      align-items: baseline;
      justify-content: space-between;
      gap: var(--space-5);
      padding: 6px var(--space-2);
      border-radius: var(--radius);
      white-space: nowrap;
      cursor: pointer;
    }
    .menu [data-highlighted] {
      background: var(--accent-soft);
    }
  }
</style>
