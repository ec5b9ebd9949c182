<script lang="ts">
  import type { Question, Stage } from '../../../../core/consultation/assessment.ts';
  import { ANSWER_MODIFIER, isPressed } from '../../../commands/keys.ts';
  import { settings } from '../../../state/settings.svelte.ts';
  import { getConsultation } from '../context.ts';
  import QuestionLine from './question-line.svelte';
  import Reasons from './reasons.svelte';

  interface Props {
    label: string;
    questions: readonly Question[];
    isStale?: boolean;
  }

  const STAGES: Record<Stage, string> = { history: 'History', examination: 'Examination', test: 'Tests' };
  const DIGITS = [...'123456789'];
  const KEYS = ['Y', 'N', 'U', 'ArrowUp', 'ArrowDown', ...DIGITS];

  const { label, questions: offered, isStale = false }: Props = $props();
  const consultation = getConsultation();
  const id = $props.id();
  const isBusy = $derived(isStale || !consultation.isReady);

  /** A question stays in its place while several of its answers are given, with Shift. */
  let kept = $state.raw<{ question: Question; place: number }>();
  const questions = $derived(
    kept ? offered.filter(({ id }) => id !== kept?.question.id).toSpliced(kept.place, 0, kept.question) : offered,
  );

  // Once a question is answered the mark moves to the first of its group, so an examination carries on as one.
  let marked = $state.raw<Question>();
  const active = $derived(
    questions.find(({ id }) => id === marked?.id) ??
      questions.find(({ stage }) => stage === marked?.stage) ??
      questions.at(0),
  );

  let hasUsedAlt = false;

  const lineOf = (question: Question): Element | null =>
    document.getElementById(`${id}-${questions.indexOf(question)}`);
  const reveal = (question: Question): void => lineOf(question)?.scrollIntoView({ block: 'nearest' });

  function isInSight(question: Question): boolean {
    const line = lineOf(question);
    const text = line?.querySelector('p')?.getBoundingClientRect();
    return Boolean(text && line?.contains(document.elementFromPoint(text.x + 1, text.y + text.height / 2)));
  }

  function answer(question: Question, choice: number | undefined, withShift: boolean): void {
    const isOneOfSeveral =
      question.form === 'choice' && choice !== undefined && question.choices[choice].answers[0]?.state === 'present';
    // "None of these" and "unknown" only close a question that has been answered.
    if (isOneOfSeveral || question !== kept?.question) void consultation.answer(question, choice);
    kept = isOneOfSeveral && withShift ? { question, place: questions.indexOf(question) } : undefined;
    if (kept) marked = question;
  }

  function choiceFor(key: string, { form, choices }: Question): number {
    if (key === 'N') return choices.findIndex(({ answers }) => answers[0]?.state === 'absent');
    return (form === 'yes-no' ? ['Y'] : DIGITS).indexOf(key);
  }

  function press(key: string, question: Question, { repeat, shiftKey }: KeyboardEvent): void {
    if (key.startsWith('Arrow')) {
      marked = questions[questions.indexOf(question) + (key === 'ArrowUp' ? -1 : 1)] ?? question;
      return reveal(marked);
    }
    if (isBusy || repeat) return;
    // A question that is out of sight is shown first, and answered by the next press.
    if (!isInSight(question)) return reveal(question);
    const choice = choiceFor(key, question);
    if (key === 'U') answer(question, undefined, false);
    else if (question.choices[choice]) answer(question, choice, shiftKey);
  }

  /** Bare keys count only while the list has the focus, so they never fight with typing. */
  function onkeydown(event: KeyboardEvent): void {
    if (!active || event.defaultPrevented || document.querySelector('dialog[open]')) return;
    const hasFocus = document.activeElement?.id === id;
    const key = KEYS.find((each) => {
      const keys = event.shiftKey && DIGITS.includes(each) ? `Shift+${each}` : each;
      return isPressed(`${ANSWER_MODIFIER}+${keys}`, event) || (hasFocus && isPressed(keys, event));
    });
    if (!key) return;
    event.preventDefault();
    hasUsedAlt = event.altKey;
    press(key, active, event);
  }

  /** Letting go of Alt would otherwise open the menu bar, which would take the next keys. */
  function onkeyup(event: KeyboardEvent): void {
    if (event.key !== 'Alt' || !hasUsedAlt) return;
    hasUsedAlt = false;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} {onkeyup} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex (the group takes the keys for its marked question) -->
<div
  {id}
  data-stop
  class="list"
  role="group"
  tabindex="0"
  aria-label={label}
  aria-busy={isBusy}
  onfocus={() => active && reveal(active)}
  aria-activedescendant={active && `${id}-${questions.indexOf(active)}`}
>
  {#each questions as question, index (question.id)}
    {#if question.stage !== questions[index - 1]?.stage}<h3 class="caption">{STAGES[question.stage]}</h3>{/if}
    <div id="{id}-{index}" class={['item', { active: question === active }]}>
      <QuestionLine {question} isListed onanswer={(choice, withShift) => answer(question, choice, withShift)} />
      {#if question === kept?.question}
        <p class="small soft">Add any others, then press <kbd>N</kbd> or “?”.</p>
      {:else if !settings.discreet}
        <Reasons {question} isFull={question === active} />
      {/if}
    </div>
  {/each}
</div>

<style>
  .list {
    margin: 0 -6px;
    outline: 0;
  }
  h3 {
    padding: 10px var(--space-2) 3px;
  }
  h3:first-child {
    padding-top: 0;
  }
  .item {
    padding: 5px var(--space-2);
    border-radius: var(--radius);
  }
  .active {
    background: var(--sunken);
    box-shadow: inset 2px 0 var(--accent);
  }
  .list:focus .active {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
    background: var(--accent-soft);
    box-shadow: none;
  }
</style>
