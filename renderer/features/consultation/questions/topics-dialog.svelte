<script lang="ts">
  import type { Simplex } from '../../../../core/consultation/assessment.ts';
  import { api } from '../../../api.ts';
  import { changeSettings, settings } from '../../../state/settings.svelte.ts';
  import Button from '../../../ui/button.svelte';
  import Dialog from '../../../ui/dialog.svelte';
  import { fetched } from '../../../ui/fetched.svelte.ts';
  import { attempt } from '../../../ui/messages.svelte.ts';
  import { getConsultation } from '../context.ts';
  import SimplexPlot from './simplex-plot.svelte';
  import StayOnTopic from './stay-on-topic.svelte';

  const SIMPLICES: readonly { simplex: Simplex; label: string }[] = [
    { simplex: 'region', label: 'Body region' },
    { simplex: 'site', label: 'Site' },
    { simplex: 'system', label: 'Body system' },
    { simplex: 'pathogeny', label: 'Kind of cause' },
  ];

  const { onclose }: { onclose: () => void } = $props();
  const consultation = getConsultation();

  const paths = fetched(() => {
    const { id } = consultation;
    return id ? Promise.all(SIMPLICES.map(({ simplex }) => api.consultation.simplexPath({ id, simplex }))) : undefined;
  });

  async function reset(): Promise<void> {
    const defaults = await attempt(api.shell.defaults());
    if (defaults) changeSettings({ weights: defaults.weights, stayOnTopic: defaults.stayOnTopic });
  }
</script>

<Dialog title="Order of questions" wide {onclose}>
  <p class="soft">
    Semeion prefers a question that keeps to the topic, unless another would tell much more. Each triangle shows this
    consultation’s path among its main topics, ending at the filled dot. Stronger colour is higher energy: the topics
    are more mixed. A larger weight makes a change of topic cost more.
  </p>
  {#if consultation.view?.pack.hasTopics === false}
    <p><strong>This knowledge has no topics, so the weights have no effect.</strong></p>
  {/if}
  <div class="plots">
    {#each SIMPLICES as { simplex, label }, index (simplex)}
      <div>
        <SimplexPlot path={paths.value?.[index]} />
        <label>
          <strong>{label}</strong>
          <span class="small soft figure" aria-hidden="true">{settings.weights[simplex].toFixed(2)} bits</span>
          <input
            type="range"
            min="0"
            max="2"
            step="0.05"
            value={settings.weights[simplex]}
            oninput={({ currentTarget }) =>
              changeSettings({ weights: { ...settings.weights, [simplex]: currentTarget.valueAsNumber } })}
          />
        </label>
      </div>
    {/each}
  </div>
  {#snippet actions()}
    <StayOnTopic />
    <Button onclick={reset}>Restore defaults</Button>
    <Button variant="primary" onclick={onclose}>Done</Button>
  {/snippet}
</Dialog>

<style>
  .plots {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(160px, 1fr));
    gap: var(--space-4) var(--space-5);
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    margin-top: var(--space-2);
  }
  input {
    width: 100%;
  }
</style>
