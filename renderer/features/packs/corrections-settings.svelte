<script lang="ts">
  import type { Outcome } from '../../../core/knowledge/corrections/apply.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import { attempt, tell } from '../../ui/messages.svelte.ts';
  import Section from '../../ui/section.svelte';
  import AddEntry from './add-entry.svelte';
  import CorrectionList from './correction-list.svelte';
  import FormDialog from './form-dialog.svelte';
  import { live } from './live.svelte.ts';

  const corrections = live(() => api.packs.corrections());
  const outcomes = $derived(corrections.value ?? []);
  const idle = $derived(outcomes.filter(({ problem }) => problem).length);
  let offered = $state.raw<readonly Outcome[]>();

  async function save(): Promise<void> {
    const path = await attempt(api.packs.exportCorrections());
    if (path) tell(`Saved as ${path}`);
  }

  async function preview(): Promise<void> {
    const found = await attempt(api.packs.previewCorrections());
    if (found?.length === 0) tell('That file has no corrections that are new here.');
    else offered = found ?? undefined;
  }

  async function adopt(): Promise<void> {
    await attempt(api.packs.adoptCorrections());
    offered = undefined;
  }
</script>

<Section
  title="Local corrections"
  description="Made with “Correct” in the library. They lie over the pack, and outlast its upgrades."
>
  {#if idle > 0}<p class="error">{idle} of them {idle === 1 ? 'does' : 'do'} not fit this version of the pack.</p>{/if}
  {#if outcomes.length > 0}<CorrectionList {outcomes} />{/if}
  <div class="row">
    <AddEntry of="conditions" />
    <AddEntry of="findings" />
    <Button onclick={preview}>Import corrections…</Button>
    <Button disabled={outcomes.every(({ undone }) => undone)} onclick={save}>Export corrections…</Button>
  </div>
</Section>

{#if offered}
  <FormDialog
    title="Corrections from a colleague"
    action="Adopt them"
    onsubmit={adopt}
    onclose={() => (offered = undefined)}
  >
    <p class="soft">Nothing has changed yet. Each keeps its author, and can be undone later.</p>
    <CorrectionList outcomes={offered} isPreview />
  </FormDialog>
{/if}
