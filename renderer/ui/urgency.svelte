<script lang="ts">
  import type { Urgency } from '../../core/knowledge/vocabulary.ts';
  import { URGENCY_LABELS } from '../../core/wording.ts';

  const { urgency }: { urgency?: Urgency } = $props();
</script>

<span class={urgency}>{urgency && URGENCY_LABELS[urgency]}</span>

<style>
  span {
    flex: none;
    width: fit-content;
    padding: 1px 6px;
    border-radius: 4px;
    color: var(--text-soft);
    font-size: var(--text-xs);
    font-weight: 500;
    white-space: nowrap;
  }
  .emergency {
    background: var(--danger-soft);
    color: var(--danger);
  }
  .same-day {
    background: var(--warning-soft);
    color: var(--warning);
  }
  .urgent-referral {
    background: var(--info-soft);
    color: var(--info);
  }
</style>
