<script lang="ts">
  import { api } from '../../api.ts';
  import Field from '../../ui/field.svelte';
  import ActionForm from './action-form.svelte';
  import NewPassphrase from './new-passphrase.svelte';

  const { oncancel }: { oncancel?: () => void } = $props();
  let clinician = $state('');
  let passphrase = $state('');
</script>

<ActionForm label="Start" busyLabel="Starting…" action={() => api.vault.create({ clinician, passphrase })} {oncancel}>
  <Field label="Your name" hint="As it should appear on your reports.">
    <input required maxlength="120" pattern=".*\S.*" bind:value={clinician} />
  </Field>
  <NewPassphrase label="Passphrase" bind:value={passphrase} />
</ActionForm>
