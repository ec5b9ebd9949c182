<script lang="ts">
  import Button from '../../ui/button.svelte';

  interface Props {
    label: string;
    known?: readonly string[];
    onadd: (text: string) => Promise<boolean>;
  }

  const { label, known = [], onadd }: Props = $props();
  const id = $props.id();
  let text = $state('');

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await onadd(text))) text = '';
  }
</script>

<form {onsubmit}>
  <label class="small" for={id}>{label}</label>
  <div class="row">
    <input {id} maxlength="200" autocomplete="off" bind:value={text} />
    <Button type="submit">Add</Button>
  </div>
  {#if known.length > 0}<p class="small soft">{known.join(', ')}</p>{/if}
</form>

<style>
  form {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 500;
  }
  input {
    flex: 1;
  }
</style>
