<script lang="ts">
  import PassphraseField from './passphrase-field.svelte';

  let { value = $bindable(), label }: { value: string; label: string } = $props();
  let repeated = $state('');
</script>

<PassphraseField {label} hint="At least 10 characters. Four unrelated words work well." bind:value />
<PassphraseField label="Type it again" repeats={value} bind:value={repeated} />
<p class="small soft">Keep a copy somewhere safe: nobody can recover it for you, and your backups need it.</p>
