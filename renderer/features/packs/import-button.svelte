<script lang="ts">
  import type { Preview } from '../../../electron/features/packs/contract.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { messageOf } from '../../ui/messages.svelte.ts';
  import ImportPreview from './import-preview.svelte';

  let stage = $state.raw<{ step: string } | { faults: string[] } | { preview: Preview } | null>(null);

  $effect(() => api.packs.onProgress((step) => (stage = { step })));

  async function choose(): Promise<void> {
    stage = null;
    try {
      const preview = await api.packs.previewImport();
      stage = preview && { preview };
    } catch (cause) {
      stage = { faults: messageOf(cause).split('\n') };
    }
  }

  function onclose(): void {
    stage = null;
    void api.packs.cancelImport();
  }
</script>

<Button onclick={choose}>Import…</Button>

{#if stage && 'step' in stage}
  <Dialog title="Importing" {onclose}>
    <p role="status">{stage.step}…</p>
    <progress aria-label="Importing"></progress>
    {#snippet actions()}<Button onclick={onclose}>Cancel</Button>{/snippet}
  </Dialog>
{:else if stage && 'faults' in stage}
  {const [headline, ...faults] = $derived(stage.faults)}
  <Dialog title="Nothing was imported" wide={faults.length > 0} {onclose}>
    <p class="error" role="alert">{headline}</p>
    {#if faults.length > 0}
      <ul aria-label="Faults">
        {#each faults as fault, index (index)}<li>{fault}</li>{/each}
      </ul>
    {/if}
    {#snippet actions()}<Button variant="primary" onclick={choose}>Choose a file again…</Button>{/snippet}
  </Dialog>
{:else if stage}
  <ImportPreview preview={stage.preview} {onclose} />
{/if}

<style>
  progress {
    width: 100%;
  }
  p,
  li {
    overflow-wrap: anywhere;
  }
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
</style>
