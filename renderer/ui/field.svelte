<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Labels the one input, select or textarea inside it. */
  interface Props {
    label: string;
    hint?: string;
    error?: string;
    children: Snippet;
  }

  const { label, hint, error, children }: Props = $props();
</script>

<div>
  <label><span>{label}</span>{@render children()}</label>
  {#if error}<p class="small error" role="alert">{error}</p>{:else if hint}<p class="small soft">{hint}</p>{/if}
</div>

<style>
  div,
  label {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
    min-width: 0;
  }
  span {
    font-size: var(--text-s);
    font-weight: 500;
  }
</style>
