<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Pin from '@lucide/svelte/icons/pin';
  import type { Candidate } from '../../../../core/consultation/assessment.ts';
  import { plainKey } from '../../../ui/arrows.ts';
  import CandidateLine from '../../../ui/candidate-line.svelte';
  import { getConsultation } from '../context.ts';
  import { actionsOn } from './actions.ts';
  import { movementOf } from './order.ts';

  /** A pinned condition below the ten has no rank. */
  const { candidate, rank }: { candidate: Candidate; rank?: number } = $props();
  const consultation = getConsultation();

  const state = $derived(consultation.view?.state);
  const isOpen = $derived(consultation.opened?.id === candidate.id);
  const movement = $derived(rank ? movementOf(candidate, consultation.suggestions?.before ?? []) : 0);

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const pressed = plainKey(event)?.replace('backspace', 'delete');
    const action = actionsOn(consultation, candidate).find(({ key }) => key.toLowerCase() === pressed);
    if (!action) return;
    event.preventDefault();
    const row = event.currentTarget.parentElement;
    if (pressed === 'delete')
      (row?.nextElementSibling ?? row?.previousElementSibling)?.querySelector('button')?.focus();
    action.run();
  }
</script>

<button
  data-stop
  tabindex={rank === 1 ? 0 : -1}
  aria-expanded={isOpen}
  onclick={() => (consultation.opened = isOpen ? undefined : candidate)}
  {onkeydown}
>
  <CandidateLine {candidate} {rank}>
    {#if state?.pinned.includes(candidate.id)}<span role="img" aria-label="pinned"><Pin size={12} /></span>{/if}
    {#if state?.diagnosis?.id === candidate.id}
      <span role="img" aria-label="your diagnosis"><CircleCheck size={14} /></span>
    {/if}
  </CandidateLine>
  {#if movement === 'new'}
    <span class="movement up" title="New to the list">new</span>
  {:else if movement === 0}
    <span class="movement"></span>
  {:else}
    {const words = $derived(`${movement > 0 ? 'up' : 'down'} ${Math.abs(movement)} points since the last answer`)}
    <span class={['movement figure', { up: movement > 0 }]} role="img" aria-label={words} title={words}>
      {movement > 0 ? '↑' : '↓'}{Math.abs(movement)}
    </span>
  {/if}
</button>

<style>
  button {
    display: flex;
    align-items: center;
    gap: 6px;
    width: 100%;
    min-height: var(--row);
    padding: 0 var(--space-1);
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--sunken);
  }
  button[aria-expanded='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  [role='img']:not(.movement) {
    display: flex;
    color: var(--accent);
  }
  .movement {
    flex: none;
    width: 26px;
    color: var(--text-soft);
    font-size: var(--text-xs);
  }
  .up {
    color: var(--accent);
    font-weight: 600;
  }
</style>
