<script lang="ts">
  import type { Move, Question } from '../../../../core/consultation/assessment.ts';
  import { formatProbability } from '../../../../core/wording.ts';

  /** Why a question is asked: in one line its largest effect, or in full what each answer would do. */
  const { question, isFull }: { question: Question; isFull: boolean } = $props();

  const MOST_LINES = 4;
  /** A smaller change is left out, unless it halves or doubles the chance. */
  const NOTABLE = 0.02;

  const size = ({ from, to }: Move): number => Math.abs(to - from);
  const lines = $derived.by(() => {
    const perChoice = question.form === 'yes-no' && isFull ? MOST_LINES / 2 : 1;
    const all = question.choices.flatMap(({ label, moves }) =>
      moves
        .filter(({ from, to }) => formatProbability(from) !== formatProbability(to))
        .filter(({ from, to }) => Math.abs(to - from) >= NOTABLE || to > 2 * from || from > 2 * to)
        .slice(0, perChoice)
        .map((move, index) => ({ label: index === 0 ? label : '', move })),
    );
    const largest = all.toSorted((a, b) => size(b.move) - size(a.move)).slice(0, isFull ? MOST_LINES : 1);
    return all.filter((line) => largest.includes(line));
  });
</script>

<div class="reasons soft">
  {#each lines as { label, move }, index (index)}
    <span class="clipped">{label && `If ${label[0].toLowerCase()}${label.slice(1)}`}</span>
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
