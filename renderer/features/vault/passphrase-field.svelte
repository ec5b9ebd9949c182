<script lang="ts">
  import Field from '../../ui/field.svelte';

  interface Props {
    value: string;
    label?: string;
    hint?: string;
    /** What it must repeat. */
    repeats?: string;
  }

  let { value = $bindable(), label = 'Passphrase', hint, repeats }: Props = $props();
  let hasCapsLock = $state(false);
  const isDifferent = $derived(repeats !== undefined && value !== repeats);
</script>

<Field {label} hint={hasCapsLock ? 'Caps Lock is on.' : hint}>
  <input
    type="password"
    required
    maxlength="1000"
    bind:value
    onkeyup={(event) => (hasCapsLock = event.getModifierState('CapsLock'))}
    {@attach (input) => input.setCustomValidity(isDifferent ? 'The two passphrases differ.' : '')}
  />
</Field>
