<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Condition } from '../../../core/knowledge/schema.ts';
  import { formatAges, formatProbability, formatRarity } from '../../../core/wording.ts';
  import { api } from '../../api.ts';
  import Article from '../../ui/article.svelte';
  import Button from '../../ui/button.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import Urgency from '../../ui/urgency.svelte';
  import ConditionEditor from '../packs/condition-editor.svelte';
  import LocalMarks from '../packs/local-marks.svelte';
  import type { ArticleProps } from './article-props.ts';
  import Facts from './facts.svelte';
  import WeightedList from './weighted-list.svelte';

  const { id, changes, open }: ArticleProps = $props();
  const page = fetched(() => {
    void changes;
    return api.library.condition({ id });
  });
  let isEditing = $state(false);

  function factsOf({
    synonyms,
    prevalence,
    incidence,
    prior,
    rarity,
    female,
    age,
    duration,
    confirm,
  }: Condition): Record<string, string | false | undefined> {
    const rate = (count?: number): string | undefined =>
      count === undefined ? undefined : `${count.toLocaleString('en-GB')} in 100,000`;
    const usual = Object.entries(duration ?? {}).toSorted(([, a], [, b]) => b - a)[0]?.[0];
    return {
      'To confirm': confirm,
      Prevalence: rate(prevalence),
      Incidence: incidence !== undefined && `${rate(incidence)} a year`,
      Prior: prior !== undefined && `${formatRarity(prior)} consultations`,
      Rarity: rarity,
      Sex: female !== undefined && (female % 1 ? `${formatProbability(female)} female` : female ? 'Female' : 'Male'),
      Age: age && formatAges(age),
      'Presents after': usual && `Usually ${usual}`,
      'Also called': synonyms?.join(', '),
    };
  }
</script>

{#if page.value}
  {const { condition, findings, risks } = $derived(page.value)}
  <Article title={condition.name}>
    {#snippet subtitle()}{#if condition.icd10}ICD-10 {condition.icd10}{/if}<Urgency
        urgency={condition.urgency}
      />{/snippet}
    {#snippet actions()}<Button icon={Pencil} onclick={() => (isEditing = true)}>Correct</Button>{/snippet}
    <div class="stack">
      <Facts facts={factsOf(condition)} />
      <LocalMarks {id} />
      <WeightedList
        title="Risk factors, and their effect on the odds"
        items={risks}
        areRatios
        onopen={(risk) => open('findings', risk)}
      />
    </div>
    <WeightedList
      title="Findings, and how often it causes them"
      items={findings}
      onopen={(finding) => open('findings', finding)}
    />
  </Article>
{:else if page.value === null}
  <p class="empty">The knowledge no longer has this condition.</p>
{/if}

{#if isEditing}<ConditionEditor {id} onclose={() => (isEditing = false)} />{/if}
