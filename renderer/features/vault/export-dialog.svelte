<script lang="ts">
  import { api } from '../../api.ts';
  import Dialog from '../../ui/dialog.svelte';
  import { tell } from '../../ui/messages.svelte.ts';
  import ActionForm from './action-form.svelte';
  import PassphraseField from './passphrase-field.svelte';

  const { hasKeyring, onclose }: { hasKeyring: boolean; onclose: () => void } = $props();
  let passphrase = $state('');

  async function exportAll(): Promise<void> {
    const path = await api.vault.exportAll(passphrase);
    if (path) tell(`Exported to ${path}`);
    onclose();
  }
</script>

<Dialog title="Export everything" {onclose}>
  <ActionForm label="Export…" busyLabel="Exporting…" action={exportAll} oncancel={onclose}>
    <p>
      Writes every consultation and the audit log to one file that other software can read.
      <strong>The file is not encrypted.</strong> To keep a safe copy, or to move to another computer, make a backup instead.
    </p>
    {#if !hasKeyring}<PassphraseField bind:value={passphrase} />{/if}
  </ActionForm>
</Dialog>
