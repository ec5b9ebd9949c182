<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import type { Choice, Question } from '../../../../core/consultation/assessment.ts';
  import { keepFocus } from '../../../ui/arrows.ts';
  import { getConsultation } from '../context.ts';
  import { shortLabels } from './labels.ts';

  interface Props {
    question: Question;
    /** In a list, the list takes the keys and the buttons need no tab stops. */
    isListed?: boolean;
    hasText?: boolean;
    /** Without a choice, the answer is "unknown". */
    onanswer?: (choice: number | undefined, withShift: boolean) => unknown;
  }

  /** So many answers have a digit for their key. */
  const NUMBERED = 9;

  const consultation = getConsultation();
  const {
    question,
    isListed = false,
    hasText = true,
    onanswer = (choice) => consultation.answer(question, choice),
  }: Props = $props();
  const hasSeveral = $derived(question.form === 'choice');
  const labels = $derived(shortLabels(question.choices.map(({ label }) => label)));

  function isGiven({ answers: [first] }: Choice): boolean {
    return hasSeveral && Boolean(consultation.view?.stated.some(({ id }) => id === first?.id));
  }

  function answer(event: MouseEvent, choice?: number): void {
    // The second half of a double click would land on the next question.
    if (event.detail < 2) onanswer(choice, event.shiftKey);
  }
</script>

<div class={['question', { hasSeveral }]} role="group" aria-label={question.text}>
  {#if hasText}<p>{question.text}</p>{/if}
  <div class="chips">
    {#each question.choices as choice, index (index)}
      <button
        class={['chip', { given: isGiven(choice) }]}
        tabindex={isListed && index < NUMBERED ? -1 : 0}
        onmousedown={keepFocus}
        onclick={(event) => answer(event, index)}
      >
        {#if isGiven(choice)}<Check size={12} />{:else if hasSeveral && isListed && index < NUMBERED}<span
            class="number soft"
            aria-hidden="true"
          >
            {index + 1}
          </span>{/if}{labels[index]}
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
  button.chip:hover,
  .given {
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
