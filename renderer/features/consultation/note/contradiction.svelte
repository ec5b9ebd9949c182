<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Contradiction } from '../../../../core/consultation/findings.ts';
  import type { State } from '../../../../core/knowledge/evidence.ts';
  import { keepFocus } from '../../../ui/arrows.ts';
  import { getConsultation } from '../context.ts';

  const { contradiction }: { contradiction: Contradiction } = $props();
  const consultation = getConsultation();
  const { present, absent } = $derived(contradiction);

  async function keep(state: State): Promise<void> {
    const ids = { present: present.id, absent: absent.id };
    await consultation.state(ids[state], state);
    // An answer settles the note's own contradictions. One between the note and an answer needs the other side removed.
    const remains = consultation.view?.contradictions.some(
      (each) => each.present.id === ids.present && each.absent.id === ids.absent,
    );
    if (remains) await consultation.send({ type: 'remove', id: state === 'present' ? ids.absent : ids.present });
  }
</script>

<div class="contradiction chips small" role="status">
  <TriangleAlert size={14} />
  <strong>Which holds?</strong>
  <button class="chip" onmousedown={keepFocus} onclick={() => keep('present')}>{present.name}: present</button>
  <button class="chip" onmousedown={keepFocus} onclick={() => keep('absent')}>{absent.name}: absent</button>
</div>

<style>
  .contradiction {
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius);
    background: var(--warning-soft);
    color: var(--warning);
  }
  button {
    background: var(--surface);
    color: var(--text);
  }
</style>
