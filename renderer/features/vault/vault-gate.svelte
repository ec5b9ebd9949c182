<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { VaultStatus } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';
  import { attempt, messages, tell } from '../../ui/messages.svelte.ts';
  import GateScreens from './gate-screens.svelte';

  /** Mounts the app only while the records are open. */
  const { children }: { children: Snippet } = $props();

  let status = $state.raw<VaultStatus>();
  const isUnlocked = $derived(status?.state === 'unlocked');
  const problem = $derived(status?.problems.join(' '));

  void attempt(api.vault.status().then((first) => (status ??= first)));
  $effect(() => api.vault.onStatus((next) => (status = next)));
  $effect(() => {
    // A message may name a patient, so it must not outlast the lock.
    if (!isUnlocked) messages.current = null;
    else if (problem) untrack(() => tell(problem, true));
  });
</script>

{#if isUnlocked}
  {@render children()}
{:else if status}
  <GateScreens {status} />
{/if}
