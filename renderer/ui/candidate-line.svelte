<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Candidate } from '../../core/consultation/assessment.ts';
  import { formatProbability } from '../../core/wording.ts';
  import Bar from './bar.svelte';
  import Urgency from './urgency.svelte';

  /** One line of a differential. `children` follow the name. */
  const { candidate, rank, children }: { candidate: Candidate; rank?: number; children?: Snippet } = $props();
  const margin = $derived(Math.round((candidate.margin ?? 0) * 100));
</script>

<span class={['line', { first: rank === 1 }]}>
  <span class="rank small soft figure">{rank}</span>
  <span class="name">{candidate.name}{@render children?.()}</span>
  <Urgency urgency={candidate.urgency} />
  <span class="bar"><Bar value={candidate.probability} margin={candidate.margin} /></span>
  <span class="probability figure">
    {formatProbability(candidate.probability)}{#if margin > 0}<span class="margin soft">±{margin}</span>{/if}
  </span>
</span>

<style>
  .line {
    display: flex;
    flex: 1;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
  }
  .rank {
    flex: none;
    width: 16px;
    text-align: end;
  }
  .name {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 6px;
    min-width: 0;
    padding-block: 2px;
    font-size: 0.875rem;
    font-weight: 450;
    line-height: 1.1;
  }
  .bar {
    flex: none;
    width: 17%;
  }
  .probability {
    flex: none;
    min-width: 43px;
    font-weight: 550;
    text-align: end;
  }
  .margin {
    margin-left: 2px;
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .first :is(.name, .probability) {
    font-weight: 650;
  }
  @media (width < 1200px) {
    .line {
      gap: 5px;
    }
    .name {
      font-size: var(--text-m);
    }
    .bar {
      width: max(30px, 20% - 40px);
    }
  }
</style>
