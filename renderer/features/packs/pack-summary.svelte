<script lang="ts">
  import type { PacksStatus } from '../../../electron/features/packs/contract.ts';

  const { summary }: { summary: PacksStatus['inUse'] } = $props();
  const { conditions, findings, links, gaps } = $derived(summary);
  const count = (value: number, noun: string): string =>
    `${value.toLocaleString('en-GB')} ${noun}${value === 1 ? '' : 's'}`;
</script>

<div>
  <p class="figure">{count(conditions, 'condition')}, {count(findings, 'finding')} and {count(links, 'link')}.</p>
  {#if gaps.length > 0}
    <ul class="small soft" aria-label="What this knowledge lacks">
      {#each gaps as gap (gap)}<li>{gap}</li>{/each}
    </ul>
  {/if}
</div>

<style>
  ul {
    padding: var(--space-1) 0 0 var(--space-4);
    list-style: disc;
  }
</style>
