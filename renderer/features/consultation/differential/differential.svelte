<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import Undo from '@lucide/svelte/icons/undo-2';
  import CommandButton from '../../../commands/command-button.svelte';
  import { arrowKeys } from '../../../ui/arrows.ts';
  import Panel from '../../../ui/panel.svelte';
  import { getConsultation } from '../context.ts';
  import DifferentialRow from './differential-row.svelte';
  import NoDifferential from './no-differential.svelte';
  import { holdOrder } from './order.ts';

  /** How long the rows keep their places after the pointer last moved over them. */
  const HOLD_MS = 1500;

  const consultation = getConsultation();
  const assessment = $derived(consultation.assessment);
  const ranked = $derived(assessment?.differential ?? []);
  const dismissed = $derived(consultation.view?.dismissed ?? []);
  const isExact = $derived(assessment?.engine === 'exact');

  let held = $state.raw<readonly string[]>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const rows = $derived([
    ...holdOrder(held ?? [], ranked),
    ...(assessment?.pinned.filter(({ id }) => !ranked.some((each) => each.id === id)) ?? []),
  ]);

  function hold(): void {
    held ??= ranked.map(({ id }) => id);
    clearTimeout(timer);
    timer = setTimeout(release, HOLD_MS);
  }

  function release(): void {
    held = undefined;
  }
</script>

<svelte:window onkeydown={release} />

<Panel title="Differential">
  {#snippet aside()}
    {#if consultation.notices > 0}
      <button
        class="notices small"
        onclick={() => document.getElementById('dont-miss')?.scrollIntoView({ block: 'nearest' })}
      >
        <TriangleAlert size={13} />{consultation.notices} not to miss
      </button>
    {/if}
    {#if ranked.length > 0}
      <span
        class={['engine small', isExact ? 'soft' : 'estimated']}
        title={isExact
          ? 'Computed exactly from the knowledge, which is itself approximate'
          : 'Not computed exactly; ± gives the 95% margin, where known'}
      >
        {isExact ? 'Exact' : consultation.suggestions?.phase === 'final' ? 'Estimated' : 'Estimating…'}
      </span>
      <CommandButton command="whyNot" icon={Search}><span class="roomy-words">Why not…?</span></CommandButton>
    {/if}
  {/snippet}
  <div class="rows">
    {#if rows.length > 0}
      <ol
        id="differential"
        aria-label="Differential"
        aria-busy={consultation.isBehind}
        onpointermove={hold}
        onpointerleave={release}
        {@attach arrowKeys}
      >
        {#each rows as candidate (candidate.id)}
          <li>
            <DifferentialRow {candidate} rank={ranked.indexOf(candidate) + 1 || undefined} />
          </li>
        {/each}
      </ol>
    {:else}
      <NoDifferential />
    {/if}
  </div>
  {#if dismissed.length > 0}
    <div class="chips" role="group" aria-label="Dismissed">
      <span class="small soft">Dismissed</span>
      {#each dismissed as { id, name } (id)}
        <button
          class="chip"
          title="Bring back"
          onclick={() => consultation.send({ type: 'mark', condition: id, mark: null })}
        >
          {name}<Undo size={12} />
        </button>
      {/each}
    </div>
  {/if}
</Panel>

<style>
  .rows {
    --row: 30px;
    display: flex;
    flex-direction: column;
    /* Room for ten at all times, so that what lies below stays put. */
    min-height: calc(10 * var(--row));
    margin: 0 -6px -6px;
  }
  .rows + .chips {
    margin-top: 6px;
  }
  .notices {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    height: 24px;
    white-space: nowrap;
  }
  @media (width >= 1080px) {
    .notices {
      display: none;
    }
  }
  .notices,
  .estimated {
    padding: 1px 6px;
    border-radius: 4px;
    background: var(--warning-soft);
    color: var(--warning);
  }
  @media (width < 720px) {
    .rows {
      --row: 25px;
    }
  }
  @media (width >= 1080px) and (height >= 900px) {
    .rows {
      --row: 36px;
    }
  }
</style>
