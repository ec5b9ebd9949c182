<script lang="ts">
  import type { BackupChoice } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import Field from '../../ui/field.svelte';
  import { attempt, tell } from '../../ui/messages.svelte.ts';
  import ActionForm from './action-form.svelte';
  import PassphraseField from './passphrase-field.svelte';
  import { formatWhen } from '../../ui/time.ts';

  const { oncancel }: { oncancel?: () => void } = $props();
  let choices = $state.raw<BackupChoice[]>([]);
  let path = $state('');
  let passphrase = $state('');

  function offer(more: BackupChoice[]): void {
    choices = [...more, ...choices.filter((choice) => !more.some((other) => other.path === choice.path))];
    path = choices.at(0)?.path ?? '';
  }

  void attempt(api.vault.backups().then(offer));

  async function choose(): Promise<void> {
    const chosen = await attempt(api.vault.chooseBackup());
    if (chosen) offer([chosen]);
  }

  async function restore(): Promise<void> {
    await api.vault.restore({ path, passphrase });
    tell('The backup is restored.');
  }
</script>

<ActionForm label="Restore" busyLabel="Restoring…" action={restore} {oncancel}>
  <div class="source">
    <Field label="Backup">
      <select required bind:value={path}>
        {#each choices as choice (choice.path)}
          <option value={choice.path}>{choice.at ? formatWhen(choice.at) : choice.path.split(/[\\/]/).at(-1)}</option>
        {:else}
          <option value="">None chosen</option>
        {/each}
      </select>
    </Field>
    <Button onclick={choose}>Choose a file…</Button>
  </div>
  <PassphraseField label="Passphrase of the backup" hint="It becomes your passphrase here." bind:value={passphrase} />
</ActionForm>

<style>
  .source {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: end;
    gap: var(--space-2);
  }
</style>
