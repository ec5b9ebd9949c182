<script lang="ts">
  /** A fact that the knowledge lacks is left out. */
  const { facts }: { facts: Record<string, string | false | undefined> } = $props();
</script>

<dl>
  {#each Object.entries(facts).filter(([, fact]) => fact) as [label, fact] (label)}
    <dt class="soft">{label}</dt>
    <dd>{fact}</dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 6px var(--space-4);
  }
  dt {
    white-space: nowrap;
  }
</style>
