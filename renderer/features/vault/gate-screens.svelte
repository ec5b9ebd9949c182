<script lang="ts">
  import ArchiveRestore from '@lucide/svelte/icons/archive-restore';
  import FilePlus from '@lucide/svelte/icons/file-plus';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Lock from '@lucide/svelte/icons/lock';
  import Stethoscope from '@lucide/svelte/icons/stethoscope';
  import type { VaultStatus } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import ActionForm from './action-form.svelte';
  import CreateForm from './create-form.svelte';
  import GateCard from './gate-card.svelte';
  import PassphraseField from './passphrase-field.svelte';
  import RestoreForm from './restore-form.svelte';

  type Screen = VaultStatus['state'] | 'forgotten' | 'restore' | 'afresh';

  const { status }: { status: VaultStatus } = $props();
  const problems = $derived(status.problems);
  let screen: Screen = $derived(status.state);
  let passphrase = $state('');

  const go = (next: Screen) => (): void => {
    screen = next;
    passphrase = '';
  };
  const back = (): void => go(status.state)();
</script>

{#snippet way(label: string, next: Screen)}
  <Button variant="quiet" onclick={go(next)}>{label}</Button>
{/snippet}

{#if screen === 'first-run'}
  <GateCard
    icon={Stethoscope}
    title="Welcome to Semeion"
    text="Your consultations stay on this computer, encrypted with a passphrase of your choosing."
    {problems}
  >
    <CreateForm />
    {#snippet others()}{@render way('Restore from a backup', 'restore')}{/snippet}
  </GateCard>
{:else if screen === 'locked'}
  <GateCard icon={Lock} title="Semeion is locked" text="Everything is saved, and will be as you left it." {problems}>
    <ActionForm label="Unlock" busyLabel="Unlocking…" action={() => api.vault.unlock(passphrase)}>
      <PassphraseField bind:value={passphrase} />
    </ActionForm>
    {#snippet others()}{@render way('Forgotten the passphrase?', 'forgotten')}{/snippet}
  </GateCard>
{:else if screen === 'forgotten'}
  <GateCard
    icon={KeyRound}
    title="Without the passphrase"
    text="If Semeion usually opens without asking, lock and unlock your screen, then set a new passphrase in Settings. Otherwise nobody can open these records, but you can carry on in one of these ways."
    {problems}
  >
    <Button onclick={go('restore')}>Restore a backup whose passphrase you know</Button>
    <Button onclick={go('afresh')}>Start with empty records</Button>
    {#snippet others()}{@render way('Back', status.state)}{/snippet}
  </GateCard>
{:else if screen === 'afresh'}
  <GateCard
    icon={FilePlus}
    title="Start with empty records"
    text="The present records and their backups are kept as they are, not deleted."
    {problems}
  >
    <CreateForm oncancel={back} />
  </GateCard>
{:else}
  {const isDamaged = $derived(screen === 'damaged')}
  <GateCard
    icon={ArchiveRestore}
    title={isDamaged ? 'The records need restoring' : 'Restore from a backup'}
    text={status.state === 'first-run'
      ? 'Bring your consultations from another computer.'
      : 'The backup takes the place of the present records, which are set aside, not deleted.'}
    {problems}
  >
    <RestoreForm oncancel={isDamaged ? undefined : back} />
    {#snippet others()}
      {#if isDamaged}{@render way('Try to open them again', 'locked')}{@render way(
          'Start with empty records',
          'afresh',
        )}{/if}
    {/snippet}
  </GateCard>
{/if}
