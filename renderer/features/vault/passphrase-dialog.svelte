<script lang="ts">
  import { api } from '../../api.ts';
  import Dialog from '../../ui/dialog.svelte';
  import { tell } from '../../ui/messages.svelte.ts';
  import ActionForm from './action-form.svelte';
  import NewPassphrase from './new-passphrase.svelte';
  import PassphraseField from './passphrase-field.svelte';

  const { hasKeyring, onclose }: { hasKeyring: boolean; onclose: () => void } = $props();
  let current = $state('');
  let next = $state('');

  async function change(): Promise<void> {
    await api.vault.changePassphrase({ current, next });
    tell('The passphrase is changed. Backups that you saved yourself keep the old one.');
    onclose();
  }
</script>

<Dialog title="Change passphrase" {onclose}>
  <ActionForm label="Change" busyLabel="Changing…" action={change} oncancel={onclose}>
    {#if !hasKeyring}<PassphraseField label="Current passphrase" bind:value={current} />{/if}
    <NewPassphrase label="New passphrase" bind:value={next} />
  </ActionForm>
</Dialog>
