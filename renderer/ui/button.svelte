<script lang="ts">
  import type { Component } from 'svelte';
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    variant?: 'primary' | 'plain' | 'quiet' | 'danger';
    icon?: Component<{ size?: number }>;
    /** Names a button that shows only its icon. */
    label?: string;
  }

  const { variant = 'plain', icon: Icon, label, children, ...rest }: Props = $props();
</script>

<button type="button" class={[variant, !children && 'square']} aria-label={label} title={label} {...rest}>
  {#if Icon}<Icon size={15} />{/if}
  {@render children?.()}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    align-items: center;
    justify-content: center;
    gap: 6px;
    height: 30px;
    padding: 0 var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius);
    font-weight: 500;
    white-space: nowrap;
  }
  button:focus-visible {
    outline-offset: 1px;
  }
  button:disabled {
    opacity: 0.45;
  }
  .square {
    width: 30px;
    padding: 0;
  }
  .plain,
  .danger {
    border-color: color-mix(in srgb, var(--line-strong) 50%, transparent);
    background: var(--surface);
  }
  .danger {
    color: var(--danger);
  }
  .quiet {
    padding-inline: var(--space-2);
    color: var(--text-soft);
  }
  .quiet.square {
    padding: 0;
  }
  .primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  :is(.plain, .quiet):enabled:hover {
    background: var(--sunken);
    color: var(--text);
  }
  .danger:enabled:hover {
    background: var(--danger-soft);
  }
  .primary:enabled:hover {
    background: color-mix(in srgb, var(--accent) 86%, var(--text));
  }
  button[aria-pressed='true']:enabled {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
