<script lang="ts">
  import type { Question } from '../../../../core/consultation/assessment.ts';
  import { formatProbability } from '../../../../core/wording.ts';
  import { reasonsFor } from './reasons.ts';

  const { question, isFull }: { question: Question; isFull: boolean } = $props();
</script>

<div class="reasons soft">
  {#each reasonsFor(question, isFull) as { answer, move }, index (index)}
    <span class="clipped">{answer && `If ${answer[0].toLowerCase()}${answer.slice(1)}`}</span>
    <span class="clipped" title={move.name}>{move.name}</span>
    <span class="figure">
      {formatProbability(move.from)}
      {move.to > move.from ? '↑' : '↓'} <b>{formatProbability(move.to)}</b>
    </span>
  {/each}
</div>

<style>
  .reasons {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr) auto;
    gap: 0 var(--space-2);
    margin-top: 2px;
    font-size: var(--text-xs);
  }
  .figure {
    text-align: end;
  }
  b {
    font-weight: 600;
  }
</style>
