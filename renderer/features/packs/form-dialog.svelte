<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';

  /** A dialog that is one form, sent once at a time. */
  interface Props {
    title: string;
    action: string;
    error?: string;
    onsubmit: () => Promise<void>;
    onclose: () => void;
    children: Snippet;
  }

  const { title, action, error, onsubmit, onclose, children }: Props = $props();
  const formId = $props.id();
  let isBusy = $state(false);

  async function send(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    await onsubmit().finally(() => (isBusy = false));
  }
</script>

<Dialog {title} {onclose}>
  <form id={formId} class="stack" aria-busy={isBusy} onsubmit={send}>
    {@render children()}
    {#if error}<p class="error" role="alert">{error}</p>{/if}
  </form>
  {#snippet actions()}
    <Button onclick={onclose}>Cancel</Button>
    <Button variant="primary" type="submit" form={formId}>{isBusy ? 'Working…' : action}</Button>
  {/snippet}
</Dialog>
