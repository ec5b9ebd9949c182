<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Named } from '../../../../core/consultation/assessment.ts';
  import Button from '../../../ui/button.svelte';
  import { lasting } from '../../../ui/lasting.svelte.ts';
  import Panel from '../../../ui/panel.svelte';
  import { getConsultation } from '../context.ts';
  import { actionsOn } from '../differential/actions.ts';
  import QuestionList from '../questions/question-list.svelte';
  import ContributionTable from './contribution-table.svelte';
  import { explained } from './explained.svelte.ts';
  import Standing from './standing.svelte';

  const { condition }: { condition: Named } = $props();
  const consultation = getConsultation();
  const answer = explained(consultation, () => [condition]);
  const explanation = $derived(answer.value?.[0]);
  const slow = lasting(() => answer.isStale);
</script>

<div class={['panel', { slow: slow.value }]}>
  <Panel title={condition.name}>
    {#snippet aside()}
      <Button
        variant="quiet"
        icon={X}
        label="Back to the questions"
        onclick={() => (consultation.opened = undefined)}
      />
    {/snippet}
    {#if explanation}
      <div class="stack" aria-busy={answer.isStale}>
        <Standing {explanation} />
        <div class="chips">
          {#each actionsOn(consultation, explanation) as { label, key, icon: Icon, isOn, run } (key)}
            <button
              class={['chip', { present: isOn }]}
              aria-pressed={isOn}
              title="{label} ({key} on its row)"
              onclick={run}
            >
              <Icon size={12} />{label}
            </button>
          {/each}
        </div>
        <ContributionTable explanations={[explanation]} />
        {#if explanation.confirm}<p class="small"><span class="soft">To confirm:</span> {explanation.confirm}</p>{/if}
      </div>
      <h3>{explanation.checklist.length > 0 ? 'Not yet asked' : 'Nothing left to ask would tell much'}</h3>
    {:else}
      <p class="empty">Weighing the evidence…</p>
    {/if}
    <QuestionList label="Checklist" questions={explanation?.checklist ?? []} isStale={answer.isStale} />
  </Panel>
</div>

<style>
  .panel {
    display: grid;
    flex: 1 0 auto;
  }
  .panel :global(h2) {
    font-size: var(--text-l);
    line-height: 1.25;
  }
  .stack {
    gap: var(--space-2);
  }
  h3 {
    margin-top: var(--space-2);
  }
</style>
