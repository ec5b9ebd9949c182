<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../../ui/button.svelte';
  import { messageOf } from '../../ui/messages.svelte.ts';

  /** Sends once at a time, and shows a failure in place. */
  interface Props {
    label: string;
    busyLabel: string;
    action: () => Promise<unknown>;
    oncancel?: () => void;
    children: Snippet;
  }

  const { label, busyLabel, action, oncancel, children }: Props = $props();
  let form: HTMLFormElement;
  let isBusy = $state(false);
  let error = $state('');

  $effect(() => form.querySelector('input')?.focus());

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    error = '';
    try {
      await action();
    } catch (cause) {
      error = messageOf(cause);
      form?.querySelector<HTMLInputElement>('input[type=password]')?.select();
    }
    isBusy = false;
  }
</script>

<form class="stack" bind:this={form} {onsubmit} aria-busy={isBusy}>
  {@render children()}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <div class="row">
    {#if oncancel}<Button onclick={oncancel}>Cancel</Button>{/if}
    <Button variant="primary" type="submit">{isBusy ? busyLabel : label}</Button>
  </div>
</form>

<style>
  p {
    overflow-wrap: anywhere;
  }
  .row {
    margin-top: var(--space-1);
  }
  .row > :global(*) {
    flex: 1;
  }
</style>
