<script lang="ts">
  import type { ConsultationView } from '../../../../electron/features/consultation/contract.ts';
  import { settings } from '../../../state/settings.svelte.ts';
  import { keepFocus } from '../../../ui/arrows.ts';
  import { formatWhen } from '../../../ui/time.ts';
  import { getConsultation } from '../context.ts';

  interface Props {
    earlier: NonNullable<ConsultationView['earlier']>;
    stated: ConsultationView['stated'];
  }

  const { earlier, stated }: Props = $props();
  const consultation = getConsultation();
  const unchecked = $derived(earlier.findings.filter(({ id }) => !stated.some((finding) => finding.id === id)));
</script>

<div class="earlier small" role="group" aria-label="Last time">
  <p>
    <strong>Follow-up</strong> of {formatWhen(earlier.startedAt)}{#if earlier.diagnosis && !settings.discreet}
      · {earlier.diagnosis.name}{/if}
  </p>
  {#if unchecked.length > 0}
    <div class="chips">
      <span class="soft">Still present?</span>
      {#each unchecked as { id, name } (id)}
        <button class="chip" onmousedown={keepFocus} onclick={() => consultation.state(id, 'present')}>{name}</button>
      {/each}
    </div>
  {/if}
</div>

<style>
  .earlier {
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2);
    border-radius: var(--radius);
    background: var(--sunken);
  }
  button {
    background: var(--surface);
  }
</style>
