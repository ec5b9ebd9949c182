<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';
  import Button from './button.svelte';

  /** Open for as long as it is mounted: put it in an `{#if}`, and let `onclose` end that. */
  interface Props {
    title: string;
    wide?: boolean;
    onclose: () => void;
    children: Snippet;
    actions?: Snippet;
  }

  const { title, wide = false, onclose, children, actions }: Props = $props();
  const titleId = $props.id();

  function show(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>('.body :is(input, textarea, select)') ?? dialog).focus();
    // A dialog that is removed, and not closed, leaves the focus nowhere.
    return () =>
      queueMicrotask(() => {
        if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
      });
  }
</script>

<dialog tabindex="-1" class={{ wide }} aria-labelledby={titleId} {onclose} {@attach show}>
  <header>
    <h2 id={titleId}>{title}</h2>
    <Button variant="quiet" icon={X} label="Close" onclick={onclose} />
  </header>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be reachable by keyboard) -->
  <div class="body stack" tabindex="0">{@render children()}</div>
  {#if actions}<footer class="row">{@render actions()}</footer>{/if}
</dialog>

<style>
  dialog {
    width: 480px;
    max-width: calc(100vw - 16px);
    max-height: calc(100vh - 72px);
    margin-top: 56px;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow: var(--shadow);
    color: inherit;
    outline: 0;
  }
  dialog[open] {
    display: flex;
    flex-direction: column;
  }
  dialog::backdrop {
    background: light-dark(#1722244d, #00000099);
  }
  .wide {
    width: 860px;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-3) var(--space-3) var(--space-1) var(--space-4);
  }
  h2 {
    font-size: var(--text-l);
  }
  .body {
    padding: var(--space-2) var(--space-4) var(--space-4);
    overflow: auto;
  }
  footer {
    justify-content: flex-end;
    padding: var(--space-3) var(--space-4);
    border-top: 1px solid var(--line);
  }
</style>
