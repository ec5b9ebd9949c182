<script lang="ts">
  import type { Preview } from '../../../electron/features/packs/contract.ts';
  import { api } from '../../api.ts';
  import Field from '../../ui/field.svelte';
  import { messageOf, tell } from '../../ui/messages.svelte.ts';
  import FormDialog from './form-dialog.svelte';
  import NoteItems from './note-items.svelte';
  import PackSummary from './pack-summary.svelte';

  const { preview, onclose }: { preview: Preview; onclose: () => void } = $props();
  let name = $derived(preview.about.name);
  let version = $derived(preview.about.version);
  let error = $state('');

  async function install(): Promise<void> {
    try {
      await api.packs.install({ name, version });
      tell(`Now using ${name}.`);
      onclose();
    } catch (cause) {
      error = messageOf(cause);
    }
  }
</script>

<FormDialog title="Preview: {preview.format}" action="Install and use" {error} onsubmit={install} {onclose}>
  <div class="naming">
    <Field label="Name"><input required maxlength="200" bind:value={name} /></Field>
    <Field label="Version"><input required maxlength="60" bind:value={version} /></Field>
  </div>
  <p class="small soft">Nothing has changed yet. Local corrections carry over between packs of the same name.</p>
  <PackSummary summary={preview} />
  <section>
    <h3>Defaults and omissions</h3>
    {#each preview.notes as note (note.text)}
      <NoteItems {...note} />
    {:else}
      <p class="soft">None: every figure comes from the file.</p>
    {/each}
  </section>
</FormDialog>

<style>
  .naming {
    display: grid;
    grid-template-columns: 5fr 2fr;
    gap: var(--space-2);
  }
</style>
