<script lang="ts">
  import { formatPatient } from '../../../core/wording.ts';
  import { api } from '../../api.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Browser from '../../ui/browser.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import Segmented from '../../ui/segmented.svelte';
  import { formatWhen } from '../../ui/time.ts';
  import PastConsultation from './past-consultation.svelte';

  const FILTERS = [
    { value: undefined, label: 'All' },
    { value: 'parked', label: 'Parked' },
  ] as const;

  const workspace = getWorkspace();
  let text = $state('');
  let limit = $state(40);
  let status = $state<'parked'>();
  let selected = $state<string>();
  let deletions = $state(0);

  const found = fetched(() => {
    void deletions;
    return api.history.search({ text, status, limit });
  });

  async function erase(id: string): Promise<void> {
    selected = undefined;
    await workspace.delete(id);
    deletions++;
  }
</script>

<Browser
  title="History"
  placeholder="Name, words of the note, or diagnosis"
  items={found.value}
  bind:text
  bind:limit
  bind:selected
>
  {#snippet filter()}<Segmented
      label="Show"
      options={FILTERS}
      value={status}
      onchange={(value) => (status = value)}
    />{/snippet}
  {#snippet row(summary)}
    <span class="line">
      <strong class="clipped">{summary.patientName || formatPatient(summary) || 'Unnamed patient'}</strong>
      {#if summary.status !== 'finished'}<span class="status">{summary.status}</span>{/if}
      <span class="when small soft figure">{formatWhen(summary.startedAt)}</span>
    </span>
    <span class="line small soft">
      <span class="clipped">
        {[!settings.discreet && summary.diagnosis, summary.complaint].filter(Boolean).join(' · ')}
      </span>
    </span>
  {/snippet}
  {#snippet detail(id)}<PastConsultation
      {id}
      onopen={(other) => (selected = other)}
      ondelete={() => erase(id)}
    />{/snippet}
</Browser>

<style>
  .line {
    display: flex;
    align-items: baseline;
    gap: 6px;
  }
  strong {
    font-weight: 550;
  }
  .when {
    flex: none;
    margin-left: auto;
  }
  .status {
    padding: 0 5px;
    border-radius: 4px;
    background: var(--info-soft);
    color: var(--info);
    font-size: var(--text-xs);
    text-transform: capitalize;
  }
</style>
