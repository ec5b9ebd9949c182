<script lang="ts">
  import type { Searchable } from '../../../core/knowledge/search.ts';
  import { api } from '../../api.ts';
  import Browser from '../../ui/browser.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import Segmented from '../../ui/segmented.svelte';
  import AddEntry from '../packs/add-entry.svelte';
  import ConditionArticle from './condition-article.svelte';
  import FindingArticle from './finding-article.svelte';

  const KINDS = [
    { value: 'conditions', label: 'Conditions' },
    { value: 'findings', label: 'Findings' },
  ] as const;

  let of = $state<Searchable>('conditions');
  let text = $state('');
  let limit = $state(100);
  let selected = $state<string>();
  let changes = $state(0);

  $effect(() => api.library.onChange(() => changes++));
  const found = fetched(() => {
    void changes;
    return api.library.search({ of, text, limit });
  });

  function open(kind: Searchable, id?: string): void {
    if (kind !== of && id) text = '';
    [of, selected] = [kind, id];
  }
</script>

<Browser
  title="Library"
  placeholder={of === 'conditions' ? 'Name, synonym or ICD-10 code' : 'Name or synonym'}
  items={found.value}
  bind:text
  bind:limit
  bind:selected
>
  {#snippet filter()}<Segmented label="Browse" options={KINDS} value={of} onchange={open} /><AddEntry
      {of}
      isCompact
    />{/snippet}
  {#snippet row({ name, synonym, icd10 })}
    <span class="line"><span>{name}</span><span class="small soft clipped">{synonym ?? icd10}</span></span>
  {/snippet}
  {#snippet detail(id)}
    {#if of === 'conditions'}<ConditionArticle {id} {changes} {open} />{:else}<FindingArticle
        {id}
        {changes}
        {open}
      />{/if}
  {/snippet}
</Browser>

<style>
  .line {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2);
  }
  .clipped {
    flex: none;
    max-width: 45%;
  }
</style>
