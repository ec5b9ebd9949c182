<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Named } from '../../../core/consultation/assessment.ts';
  import type { FindingKind } from '../../../core/knowledge/vocabulary.ts';
  import { formatRarity } from '../../../core/wording.ts';
  import { api } from '../../api.ts';
  import Article from '../../ui/article.svelte';
  import Button from '../../ui/button.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import FindingEditor from '../packs/finding-editor.svelte';
  import type { ArticleProps } from './article-props.ts';
  import Facts from './facts.svelte';
  import WeightedList from './weighted-list.svelte';

  const KINDS: Record<FindingKind, string> = {
    history: 'From the history',
    examination: 'On examination',
    bedside: 'Bedside test',
    laboratory: 'Laboratory test',
    imaging: 'Imaging',
  };

  const { id, changes, open }: ArticleProps = $props();
  const page = fetched(() => {
    void changes;
    return api.library.finding({ id });
  });
  let isEditing = $state(false);
</script>

{#snippet related(title: string, items: readonly Named[])}
  {#if items.length > 0}
    <section>
      <h3 class="caption">{title}</h3>
      <div class="chips">
        {#each items as item (item.id)}<button class="chip" onclick={() => open('findings', item.id)}>
            {item.name}
          </button>{/each}
      </div>
    </section>
  {/if}
{/snippet}

{#if page.value}
  {const { finding, parent, details, conditions } = $derived(page.value)}
  <Article title={finding.name}>
    {#snippet subtitle()}
      {#if 'category' in finding}Risk factor{:else}{KINDS[finding.kind ?? 'history']}{finding.redFlag
          ? ' · red flag'
          : ''}{/if}
    {/snippet}
    {#snippet actions()}<Button icon={Pencil} onclick={() => (isEditing = true)}>Correct</Button>{/snippet}
    <div class="stack">
      <Facts
        facts={{
          Question: finding.ask,
          Frequency: 'category' in finding && formatRarity(finding.frequency),
          'With no known cause': 'leak' in finding && finding.leak !== undefined && formatRarity(finding.leak),
          'Also written': finding.synonyms?.join(', '),
        }}
      />
      {@render related('A detail of', parent ? [parent] : [])}
      {@render related('Details', details)}
    </div>
    <WeightedList
      title={'category' in finding
        ? 'Conditions, and its effect on their odds'
        : 'Conditions, and how often they cause it'}
      items={conditions}
      areRatios={'category' in finding}
      onopen={(condition) => open('conditions', condition)}
    />
  </Article>
{:else if page.value === null}
  <p class="empty">The knowledge no longer has this finding.</p>
{/if}

{#if isEditing}<FindingEditor {id} onclose={() => (isEditing = false)} />{/if}
