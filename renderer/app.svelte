<script lang="ts">
  import VaultGate from './features/vault/vault-gate.svelte';
  import Frame from './frame/frame.svelte';
  import MessageBar from './ui/message-bar.svelte';
</script>

<VaultGate><Frame /></VaultGate>
<MessageBar />
