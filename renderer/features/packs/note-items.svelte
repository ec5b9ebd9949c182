<script lang="ts">
  import type { Preview } from '../../../electron/features/packs/contract.ts';
  import Button from '../../ui/button.svelte';

  /** A default can apply to tens of thousands of links, which would take seconds to draw at once. */
  const PAGE = 500;

  const { text, items }: Preview['notes'][number] = $props();
  let start = $state(0);
  const page = $derived(items.slice(start, start + PAGE));
</script>

<details>
  <summary>{text} <span class="soft figure">({items.length.toLocaleString('en-GB')})</span></summary>
  <textarea class="small" readonly wrap="off" rows={Math.min(8, page.length)} aria-label={text} value={page.join('\n')}
  ></textarea>
  {#if items.length > PAGE}
    <div class="row">
      <Button disabled={start === 0} onclick={() => (start -= PAGE)}>Earlier</Button>
      <Button disabled={start + PAGE >= items.length} onclick={() => (start += PAGE)}>Later</Button>
      <span class="small soft figure">{start + 1} to {start + page.length}</span>
    </div>
  {/if}
</details>

<style>
  summary {
    padding: var(--space-1) 0;
  }
  textarea {
    width: 100%;
    resize: vertical;
  }
</style>
