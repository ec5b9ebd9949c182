<script lang="ts">
  import type { Question } from '../../../../core/consultation/assessment.ts';
  import { keepFocus } from '../../../ui/arrows.ts';
  import { getConsultation } from '../context.ts';

  interface Props {
    question: Question;
    /** In a list, the list takes the keys and the buttons need no tab stops. */
    isListed?: boolean;
    hasText?: boolean;
  }

  const { question, isListed = false, hasText = true }: Props = $props();
  const consultation = getConsultation();
  const hasSeveral = $derived(question.form === 'choice');

  function answer(event: MouseEvent, choice?: number): void {
    // The second half of a double click would land on the next question.
    if (event.detail < 2) void consultation.answer(question, choice);
  }
</script>

<div class={['question', { hasSeveral }]} role="group" aria-label={question.text}>
  {#if hasText}<p>{question.text}</p>{/if}
  <div class="chips">
    {#each question.choices as { label }, index (index)}
      <button
        class="chip"
        tabindex={isListed ? -1 : 0}
        onmousedown={keepFocus}
        onclick={(event) => answer(event, index)}
      >
        {#if hasSeveral && isListed && index < 9}<span class="number soft" aria-hidden="true">
            {index + 1}
          </span>{/if}{label}
      </button>
    {/each}
    <button
      class="chip soft"
      aria-label="Unknown"
      title="Unknown"
      tabindex={isListed ? -1 : 0}
      onmousedown={keepFocus}
      onclick={answer}
    >
      ?
    </button>
  </div>
</div>

<style>
  .question {
    display: flex;
    align-items: flex-start;
    gap: var(--space-2);
  }
  p {
    flex: 1;
    padding-top: calc(12px - 0.5lh);
  }
  .chips {
    flex: none;
    max-width: 100%;
    gap: 3px;
  }
  button {
    justify-content: center;
    min-width: 24px;
    background: var(--surface);
    font-weight: 500;
  }
  button.chip:hover {
    border-color: var(--accent);
    background: var(--accent-soft);
  }
  .number {
    font-size: var(--text-xs);
    font-weight: 400;
  }
  .hasSeveral {
    flex-direction: column;
    gap: var(--space-1);
  }
</style>
