<script lang="ts">
  import CircleQuestionMark from '@lucide/svelte/icons/circle-question-mark';
  import { formatProbability } from '../../../../core/wording.ts';
  import AlertLine from '../../../ui/alert-line.svelte';
  import Panel from '../../../ui/panel.svelte';
  import Urgency from '../../../ui/urgency.svelte';
  import { getConsultation } from '../context.ts';
  import QuestionLine from '../questions/question-line.svelte';

  const consultation = getConsultation();
  const { alerts = [], dontMiss = [], unexplained = [] } = $derived({ ...consultation.assessment });
  const names = (items: readonly { name: string }[]): string => items.map(({ name }) => name).join(', ');
</script>

<!-- With nothing to say it says nothing: "all clear" would be false reassurance. -->
{#if alerts.length + dontMiss.length + unexplained.length > 0}
  <Panel id="dont-miss" title="Don’t miss" aria-busy={consultation.isWorking}>
    <ul>
      {#each alerts as alert (alert.id)}<li><AlertLine {alert} /></li>{/each}
      {#each dontMiss as danger (danger.id)}
        <li>
          <div class="danger">
            <button onclick={() => (consultation.opened = danger)}>{danger.name}</button>
            <span class="figure">{formatProbability(danger.probability)}</span>
            <span class="causes small soft clipped" title={names(danger.raisedBy)}>
              {#if danger.raisedBy.length > 0}raised by {names(danger.raisedBy)}{/if}
            </span>
            <Urgency urgency={danger.urgency} />
          </div>
          {#if danger.question?.form === 'choice'}
            <details class="small">
              <summary>{danger.question.text}</summary>
              <QuestionLine question={danger.question} hasText={false} />
            </details>
          {:else if danger.question}
            <div class="small"><QuestionLine question={danger.question} /></div>
          {/if}
        </li>
      {/each}
      {#if unexplained.length > 0}
        <li class="unexplained">
          <CircleQuestionMark size={14} />
          <p><span class="soft">Nothing on the list explains:</span> {names(unexplained)}</p>
        </li>
      {/if}
    </ul>
  </Panel>
{/if}

<style>
  ul {
    margin: -4px 0 -6px;
  }
  li {
    padding: 3px 0;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .danger,
  .unexplained {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  button {
    min-height: 24px;
    font-weight: 600;
  }
  button:hover {
    text-decoration: underline;
  }
  summary {
    padding: calc(12px - 0.5lh) 0;
  }
  .causes {
    flex: 1 1 0;
  }
</style>
