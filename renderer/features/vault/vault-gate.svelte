<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { VaultStatus } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';

  /** Mounts the app only while the records are open. */
  const { children }: { children: Snippet } = $props();

  let status = $state.raw<VaultStatus>();
  void api.vault.status().then((first) => (status ??= first));
  $effect(() => api.vault.onStatus((next) => (status = next)));
</script>

{#if status?.state === 'unlocked'}
  {@render children()}
{:else if status}
  <main><h1>Semeion is locked</h1></main>
{/if}
