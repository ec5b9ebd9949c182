<script lang="ts">
  import type { Explanation } from '../../../../core/consultation/assessment.ts';
  import { formatProbability } from '../../../../core/wording.ts';
  import Urgency from '../../../ui/urgency.svelte';

  const { explanation }: { explanation: Explanation } = $props();
  const { probability, rank, icd10, urgency } = $derived(explanation);
</script>

<p class="row">
  <strong class="figure">{formatProbability(probability)}</strong>
  <span class="small soft">
    {probability > 0 ? `Ranked ${rank}` : 'Explains none of the findings'}{#if icd10}&nbsp;· {icd10}{/if}
  </span>
  <Urgency {urgency} />
</p>

<style>
  strong {
    font-size: var(--text-xl);
    font-weight: 650;
    letter-spacing: -0.02em;
  }
</style>
