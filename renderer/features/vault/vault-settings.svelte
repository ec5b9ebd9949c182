<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import type { VaultDetails } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import Field from '../../ui/field.svelte';
  import { attempt, tell } from '../../ui/messages.svelte.ts';
  import Section from '../../ui/section.svelte';
  import AuditDialog from './audit-dialog.svelte';
  import ExportDialog from './export-dialog.svelte';
  import PassphraseDialog from './passphrase-dialog.svelte';
  import ProblemList from './problem-list.svelte';
  import RestoreForm from './restore-form.svelte';
  import { formatWhen } from '../../ui/time.ts';

  const LOCK_MINUTES = [5, 10, 15, 30, 60];

  let details = $state.raw<VaultDetails>();
  let dialog = $state<'passphrase' | 'restore' | 'export' | 'audit'>();
  let isBackingUp = $state(false);
  const onclose = (): void => (dialog = undefined);

  async function refreshAfter(change?: Promise<void>): Promise<void> {
    if (change) await attempt(change);
    details = await attempt(api.vault.details());
  }

  async function backUp(): Promise<void> {
    if (isBackingUp) return;
    isBackingUp = true;
    const path = await attempt(api.vault.backUp());
    isBackingUp = false;
    if (path) tell(`Backed up to ${path}`);
  }

  void refreshAfter();
</script>

{#if details}
  {const { clinician, hasKeyring, lockMinutes, isLockSetByPolicy, retentionDays, lastBackup } = $derived(details)}
  <Section
    title="Records"
    description="Encrypted on this computer. {hasKeyring
      ? 'They open with your login, and need the passphrase after a lock.'
      : 'There is no system keyring, so they need the passphrase at each start.'}"
  >
    {#snippet actions()}<Button icon={Lock} onclick={() => attempt(api.vault.lock())}>Lock now</Button>{/snippet}
    <ProblemList problems={details.problems} />
    <div class="fields">
      <Field label="Your name" hint="The author of new consultations.">
        <input
          maxlength="120"
          value={clinician}
          onchange={({ currentTarget }) => refreshAfter(api.vault.setClinician(currentTarget.value))}
        />
      </Field>
      <Field
        label="Lock when idle for"
        hint={isLockSetByPolicy ? 'Set by your clinic.' : 'Semeion also locks with the screen.'}
      >
        <select
          disabled={isLockSetByPolicy}
          value={lockMinutes}
          onchange={({ currentTarget }) => refreshAfter(api.vault.setLockMinutes(Number(currentTarget.value)))}
        >
          {#each new Set([...LOCK_MINUTES, lockMinutes]) as minutes (minutes)}
            <option value={minutes}>{minutes} min</option>
          {/each}
        </select>
      </Field>
    </div>
    {#if retentionDays}<p class="soft">Your clinic has consultations erased after {retentionDays} days.</p>{/if}
    <div class="row">
      <Button onclick={() => (dialog = 'passphrase')}>Change passphrase…</Button>
      <Button onclick={() => (dialog = 'audit')}>Audit log</Button>
    </div>
  </Section>

  <Section
    title="Backups"
    description="Made each hour while you work, and encrypted. {lastBackup
      ? `Latest: ${formatWhen(lastBackup)}.`
      : 'The first is about to be made.'}"
  >
    <p class="small soft folder">{details.backupFolder}</p>
    <div class="row">
      <Button onclick={backUp}>{isBackingUp ? 'Backing up…' : 'Back up to a file…'}</Button>
      <Button onclick={() => (dialog = 'restore')}>Restore…</Button>
      <Button onclick={() => (dialog = 'export')}>Export everything…</Button>
    </div>
  </Section>

  {#if dialog === 'passphrase'}
    <PassphraseDialog {hasKeyring} {onclose} />
  {:else if dialog === 'export'}
    <ExportDialog {hasKeyring} {onclose} />
  {:else if dialog === 'audit'}
    <AuditDialog {onclose} />
  {:else if dialog === 'restore'}
    <Dialog title="Restore from a backup" {onclose}>
      <p>The backup takes the place of the present records, which are set aside, not deleted.</p>
      <RestoreForm oncancel={onclose} />
    </Dialog>
  {/if}
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(200px, 1fr));
    gap: var(--space-3);
  }
  .folder {
    overflow-wrap: anywhere;
  }
</style>
