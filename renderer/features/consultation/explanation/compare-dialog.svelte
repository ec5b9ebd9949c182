<script lang="ts">
  import type { Named } from '../../../../core/consultation/assessment.ts';
  import Button from '../../../ui/button.svelte';
  import Dialog from '../../../ui/dialog.svelte';
  import KnowledgePicker from '../../../ui/knowledge-picker.svelte';
  import { getConsultation } from '../context.ts';
  import { focusOn } from '../differential/actions.ts';
  import ContributionTable from './contribution-table.svelte';
  import { explained } from './explained.svelte.ts';
  import Standing from './standing.svelte';

  const { conditions }: { conditions: readonly Named[] } = $props();
  const consultation = getConsultation();

  const first = $derived(conditions[0]);
  const rivals = $derived(consultation.assessment?.differential.filter(({ id }) => id !== first.id) ?? []);
  // Until the GP names another, the rival is the likeliest.
  const pair = $derived([first, ...conditions.slice(1), ...rivals].slice(0, 2));
  const answer = explained(consultation, () => pair);
  const explanations = $derived(answer.value?.filter((explanation) => explanation !== null) ?? []);
</script>

<Dialog title="Compare two conditions" wide onclose={() => (consultation.compared = undefined)}>
  <div class="comparison" aria-busy={answer.isStale}>
    <div class="heads">
      {#each explanations as explanation (explanation.id)}
        <div>
          <h3>{explanation.name}</h3>
          <Standing {explanation} />
        </div>
      {/each}
    </div>
    {#if explanations.length > 0}<ContributionTable {explanations} />{/if}
  </div>
  {#snippet actions()}
    <KnowledgePicker
      of="conditions"
      label="Compare with another"
      offers={rivals}
      onpick={(rival) => rival.id === first.id || (consultation.compared = [first, rival])}
    />
    <Button
      variant="primary"
      disabled={pair.length < 2}
      onclick={() =>
        focusOn(
          consultation,
          pair.map(({ id }) => id),
        )}
    >
      Ask to tell them apart
    </Button>
  {/snippet}
</Dialog>

<style>
  .comparison {
    --column: 33%;
    min-height: 200px;
  }
  .heads {
    display: flex;
    justify-content: flex-end;
    margin-bottom: var(--space-2);
  }
  .heads div {
    display: grid;
    align-content: space-between;
    justify-items: center;
    width: var(--column);
    text-align: center;
  }
  .heads :global(.row) {
    justify-content: center;
    row-gap: 0;
  }
</style>
