<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Change } from '../../../core/knowledge/corrections/schema.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import CorrectionList from './correction-list.svelte';
  import { live } from './live.svelte.ts';

  /** An entry's own fields and history beside its links. Each change is saved as it is made. */
  interface Props {
    name: string;
    error: string;
    concerns: (change: Change) => boolean;
    onclose: () => void;
    fields: Snippet;
    links: Snippet;
  }

  const { name, error, concerns, onclose, fields, links }: Props = $props();
  const corrections = live(() => api.packs.corrections());
  const own = $derived(corrections.value?.filter(({ change }) => concerns(change)) ?? []);
</script>

<Dialog title="Correct “{name}”" wide {onclose}>
  <div class="columns">
    <div class="stack">
      {@render fields()}
      {#if own.length > 0}
        <h3>Changes</h3>
        <CorrectionList outcomes={own} />
      {/if}
    </div>
    {@render links()}
  </div>
  {#snippet actions()}
    {#if error}
      <p class="small error" role="alert">Not changed. {error}</p>
    {:else}
      <p class="small soft">Each change takes effect at once, under your name, and can be undone.</p>
    {/if}
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(320px, 100%), 1fr));
    gap: var(--space-5);
  }
  p {
    flex: 1;
    overflow-wrap: anywhere;
  }
</style>
