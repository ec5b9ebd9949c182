<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { Alert } from '../../core/consultation/assessment.ts';
  import { causesOfAlert } from '../../core/wording.ts';
  import Urgency from './urgency.svelte';

  const { alert }: { alert: Alert } = $props();
</script>

<div>
  <span class={['icon', alert.urgency]} role="img" aria-label="Alert"><TriangleAlert size={14} /></span>
  <p>
    <strong>{alert.name}</strong>
    <span class="small soft">{causesOfAlert(alert).join(', ')}</span>
  </p>
  <Urgency urgency={alert.urgency} />
</div>

<style>
  div {
    display: flex;
    align-items: flex-start;
    gap: 6px;
  }
  .icon {
    display: flex;
    padding-top: 2px;
    color: var(--warning);
  }
  .emergency {
    color: var(--danger);
  }
  p {
    flex: 1;
  }
  strong {
    margin-right: var(--space-1);
    font-weight: 550;
  }
</style>
