<script lang="ts">
  import { formatProbability } from '../../../core/wording.ts';
  import type { PastConsultation } from '../../../electron/features/history/contract.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import AlertLine from '../../ui/alert-line.svelte';
  import CandidateLine from '../../ui/candidate-line.svelte';
  import FindingLabel from '../../ui/finding-label.svelte';
  import { formatWhen } from '../../ui/time.ts';

  const { snapshot, audit }: Pick<PastConsultation, 'snapshot' | 'audit'> = $props();
  const { note, findings, diagnosis, plan, safetyNet, assessment, knowledge } = $derived(snapshot);
</script>

{#snippet part(title: string, text: string)}
  {#if text}<section>
      <h3 class="caption">{title}</h3>
      <p class="text">{text}</p>
    </section>{/if}
{/snippet}

<div class="stack">
  {@render part('Note', note)}
  {#if findings.length > 0}
    <section>
      <h3 class="caption">Findings</h3>
      <ul class="chips">
        {#each findings as finding (finding.id)}<li class={['chip', finding.state]}>
            <FindingLabel {finding} />
          </li>{/each}
      </ul>
    </section>
  {/if}
  {#if !settings.discreet}
    {@render part('Diagnosis', [diagnosis?.name, diagnosis?.icd10].filter(Boolean).join(' · '))}
    {@render part('Plan', plan)}
    {@render part('Safety net', safetyNet)}
  {/if}
  {@render part('Log', audit.map(({ at, who, action }) => `${formatWhen(at)}: ${action} by ${who}`).join('\n'))}
</div>

{#if assessment && !settings.discreet}
  <div class="stack">
    <section>
      <h3 class="caption">Semeion’s suggestions, as shown{assessment.engine === 'exact' ? '' : ' (estimated)'}</h3>
      <ol>
        {#each assessment.differential as candidate, index (candidate.id)}
          <li><CandidateLine {candidate} rank={index + 1} /></li>
        {/each}
        {#each assessment.pinned as candidate (candidate.id)}<li><CandidateLine {candidate} /></li>{/each}
      </ol>
    </section>
    {#if assessment.alerts.length + assessment.dontMiss.length > 0}
      <section>
        <h3 class="caption">Don’t miss</h3>
        {#each assessment.alerts as alert (alert.id)}<AlertLine {alert} />{/each}
        <p>
          {assessment.dontMiss.map(({ name, probability }) => `${name} ${formatProbability(probability)}`).join(', ')}
        </p>
      </section>
    {/if}
    <p class="small soft">{knowledge.name} {knowledge.version} · Semeion {snapshot.appVersion}</p>
  </div>
{/if}

<style>
  .text {
    white-space: pre-wrap;
  }
  ol li {
    display: flex;
    min-height: 30px;
  }
</style>
