<script lang="ts">
  import type { Doubt } from '../../../../core/notes/reading.ts';
  import type { ConsultationView } from '../../../../electron/features/consultation/contract.ts';
  import { keepFocus } from '../../../ui/arrows.ts';
  import TeachPhrase from '../../packs/teach-phrase.svelte';
  import { getConsultation } from '../context.ts';
  import { joined, type Mark } from './marks.ts';

  /** What the note holds that is not evidence. */
  const { view, marks, text }: { view: ConsultationView; marks: readonly Mark[]; text: string } = $props();
  const consultation = getConsultation();

  const MOST_PHRASES = 6;
  const REASONS: Record<Doubt, string> = {
    'other-person': 'someone else',
    hypothetical: 'not yet',
    past: 'in the past',
    unclear: 'unclear',
  };

  let teaching = $state<string>();
  const uncounted = $derived(
    new Map(
      view.mentions.flatMap(({ id, name, state }) => {
        const isDoubt = state !== 'present' && state !== 'absent';
        if (view.stated.some((finding) => finding.id === id) || !(isDoubt || view.state.removed.includes(id)))
          return [];
        return [
          [id, { name, reason: isDoubt ? REASONS[state] : 'removed', state: isDoubt ? 'present' : state }],
        ] as const;
      }),
    ),
  );
  const phrases = $derived([
    ...new Set(
      joined(marks, text).flatMap(({ kind, start, end }) => (kind === 'unread' ? text.slice(start, end) : [])),
    ),
  ]);
</script>

{#if uncounted.size > 0}
  <div class="chips" role="group" aria-label="Not counted">
    <span class="small soft">Not counted</span>
    {#each uncounted as [id, { name, reason, state }] (id)}
      <button
        class="chip"
        title="Count as {state}"
        onmousedown={keepFocus}
        onclick={() => consultation.state(id, state)}
      >
        {name} <span class="soft">{reason}</span>
      </button>
    {/each}
  </div>
{/if}

{#if phrases.length > 0}
  <div class="chips" role="group" aria-label="Not understood">
    <span class="small soft">Not understood</span>
    {#each phrases.slice(-MOST_PHRASES) as phrase (phrase)}
      <button class="phrase small clipped" title="Teach Semeion this phrase" onclick={() => (teaching = phrase)}>
        {phrase}
      </button>
    {/each}
    {#if phrases.length > MOST_PHRASES}<span class="small soft">and {phrases.length - MOST_PHRASES} more</span>{/if}
  </div>
{/if}

{#if teaching !== undefined}<TeachPhrase phrase={teaching} onclose={() => (teaching = undefined)} />{/if}

<style>
  .phrase {
    min-width: 24px;
    max-width: 100%;
    height: 24px;
    padding: 0 var(--space-1);
    border-radius: var(--radius);
    text-decoration: underline wavy var(--warning) 1px;
    text-underline-offset: 3px;
  }
  .phrase:hover {
    background: var(--warning-soft);
  }
</style>
