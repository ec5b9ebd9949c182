<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Route from '@lucide/svelte/icons/route';
  import X from '@lucide/svelte/icons/x';
  import CommandButton from '../../../commands/command-button.svelte';
  import { ANSWER_MODIFIER } from '../../../commands/keys.ts';
  import { settings } from '../../../state/settings.svelte.ts';
  import Button from '../../../ui/button.svelte';
  import Panel from '../../../ui/panel.svelte';
  import { getConsultation } from '../context.ts';
  import { focusOn } from '../differential/actions.ts';
  import QuestionList from './question-list.svelte';
  import StayOnTopic from './stay-on-topic.svelte';

  const consultation = getConsultation();
  const assessment = $derived(consultation.assessment);
  const questions = $derived(assessment?.questions ?? []);
  const focus = $derived(consultation.view?.focus.map(({ name }) => name) ?? []);
</script>

<div class="panel">
  <Panel title="Ask next">
    {#snippet aside()}
      {#if consultation.view?.pack.hasTopics !== false}
        <StayOnTopic />
        <CommandButton command="topics" icon={Route} title="Order of questions" />
      {/if}
    {/snippet}
    {#if focus.length > 0 && !settings.discreet}
      <div class="banner small">
        <Crosshair size={14} />
        <p>{focus.length > 1 ? `Telling apart ${focus.join(' and ')}` : `Asking about ${focus[0]}`}</p>
        <Button variant="quiet" icon={X} label="Ask about everything" onclick={() => focusOn(consultation, [])} />
      </div>
    {/if}
    <div class="scroll">
      <QuestionList label="Questions" {questions} />
      {#if !assessment}<p class="empty small">The questions that would tell most appear here.</p>{/if}
    </div>
    {#if assessment?.settled}
      <div class="banner small" role="status">
        <CircleCheck size={14} />
        <p>Further questions would change little.</p>
      </div>
    {/if}
    {#if questions.length > 0}
      <p class="keys soft">
        <kbd>Esc</kbd> then <kbd>Y</kbd> <kbd>N</kbd> <kbd>U</kbd>, or <kbd>{ANSWER_MODIFIER}</kbd> with them while typing
      </p>
    {/if}
  </Panel>
</div>

<style>
  .panel {
    display: grid;
    flex: 1;
    grid-template-rows: minmax(0, 1fr);
    min-height: 0;
  }
  .scroll {
    display: flex;
    flex: 1;
    flex-direction: column;
    margin: 0 -6px;
    padding: 0 6px;
    overflow-y: auto;
  }
  .banner {
    display: flex;
    flex: none;
    align-items: center;
    gap: 6px;
    min-height: 30px;
    padding-left: var(--space-2);
    border-radius: var(--radius);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .banner p {
    flex: 1;
  }
  .keys {
    font-size: var(--text-xs);
  }
  @media (width < 720px) {
    .keys {
      display: none;
    }
    .scroll:last-child,
    .scroll:has(+ .keys) {
      margin-bottom: -11px;
    }
  }
</style>
