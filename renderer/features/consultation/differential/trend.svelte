<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import { formatProbability } from '../../../../core/wording.ts';
  import { api } from '../../../api.ts';
  import { fetched } from '../../../ui/fetched.svelte.ts';
  import Panel from '../../../ui/panel.svelte';
  import { getConsultation } from '../context.ts';

  /** The plot waits for a pause, so that it never competes with the next key. */
  const DELAY_MS = 400;

  const consultation = getConsultation();
  const isDark = new MediaQuery('prefers-color-scheme: dark');

  let due = $state<number>();
  $effect(() => {
    if (consultation.isBehind || consultation.suggestions?.phase !== 'final' || !consultation.assessment) return;
    const timer = setTimeout(() => (due = consultation.revision), DELAY_MS);
    return () => clearTimeout(timer);
  });
  const trend = fetched(() =>
    due === consultation.revision && consultation.id
      ? Promise.all([api.consultation.trajectory({ id: consultation.id }), import('./trend-chart.ts')])
      : undefined,
  );
  const trajectory = $derived(consultation.assessment && trend.value?.[0]);
  const isComing = $derived(consultation.assessment && trend.isStale && (consultation.view?.stated.length ?? 0) > 1);

  function draw(figure: HTMLElement): (() => void) | undefined {
    const canvas = figure.querySelector('canvas');
    // Reading the theme draws the plot again when it changes.
    void isDark.current;
    if (!canvas || !trend.value?.[0]) return;
    const chart = trend.value[1].drawTrend(canvas, trend.value[0], [...figure.querySelectorAll('line')]);
    return () => chart.destroy();
  }
</script>

<div class="trend">
  <Panel title="Answer by answer">
    {#if trajectory && trajectory.steps.length > 1}
      {#key trajectory}
        <figure {@attach draw}>
          <div
            class="plot"
            role="img"
            aria-label="How the leading conditions moved over {trajectory.steps.length} answers"
          >
            <canvas></canvas>
          </div>
          <ul>
            {#each trajectory.series as { id, name, probabilities } (id)}
              <li title={name}>
                <svg width="18" height="8" aria-hidden="true"><line x1="0" y1="4" x2="18" y2="4" /></svg>
                <span class="clipped">{name}</span>
                <span class="unseen">{probabilities.map(formatProbability).join(', ')}</span>
              </li>
            {/each}
          </ul>
        </figure>
      {/key}
    {:else}
      <p class="empty small">
        {isComing ? 'Drawing the plot…' : 'From the second finding on, this shows how the leading conditions moved.'}
      </p>
    {/if}
  </Panel>
</div>

<style>
  .trend {
    display: grid;
    flex: 1 0 auto;
    order: 2;
    min-height: 142px;
  }
  figure {
    display: flex;
    flex: 1;
    gap: var(--space-2);
    margin-bottom: -6px;
  }
  .plot {
    position: relative;
    flex: 1;
    min-width: 0;
  }
  canvas {
    position: absolute;
    outline-color: var(--line);
    color: var(--text-soft);
  }
  ul {
    position: relative;
    width: 32%;
    font-size: var(--text-xs);
  }
  li {
    display: flex;
    align-items: center;
    gap: 5px;
    line-height: 15px;
  }
  line {
    stroke: var(--text-soft);
    stroke-dasharray: 2 5;
    stroke-width: 2;
  }
  li:nth-child(1) line {
    stroke: var(--accent);
    stroke-dasharray: none;
  }
  li:nth-child(2) line {
    stroke: var(--info);
    stroke-dasharray: 7 3;
  }
  li:nth-child(3) line {
    stroke: var(--warning);
    stroke-dasharray: 2 2;
  }
  li:nth-child(4) line {
    stroke: var(--danger);
    stroke-dasharray: 8 2 2 2;
  }
  li:nth-child(5) line {
    stroke: var(--text);
    stroke-dasharray: 4 4;
  }
  li:nth-child(6) line {
    stroke-dasharray: 12 2;
  }
</style>
