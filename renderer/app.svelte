<script lang="ts">
  import PacksSettings from './features/packs/packs-settings.svelte';
  import VaultGate from './features/vault/vault-gate.svelte';
  import VaultSettings from './features/vault/vault-settings.svelte';
  import MessageBar from './ui/message-bar.svelte';
</script>

<VaultGate>
  <nav aria-label="Pages"><button>Settings</button></nav>
  <main class="stack"><VaultSettings /><PacksSettings /></main>
</VaultGate>
<MessageBar />
