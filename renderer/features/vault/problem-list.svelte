<script lang="ts">
  import CircleAlert from '@lucide/svelte/icons/circle-alert';

  const { problems }: { problems: readonly string[] } = $props();
</script>

{#each problems as problem (problem)}
  <p role="alert"><CircleAlert size={16} /><span>{problem}</span></p>
{/each}

<style>
  p {
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    background: var(--warning-soft);
    color: var(--warning);
    overflow-wrap: anywhere;
  }
  p > :global(svg) {
    margin-top: 1px;
  }
</style>
