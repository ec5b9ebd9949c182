<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import CircleAlert from '@lucide/svelte/icons/circle-alert';
  import X from '@lucide/svelte/icons/x';
  import Button from './button.svelte';
  import { messages } from './messages.svelte.ts';
</script>

<div role="status">
  {#if messages.current}
    {#key messages.current}
      {const { text, isError } = messages.current}
      <!-- As a popover it shows above any open dialog. -->
      <div class={['message', isError && 'error']} popover="manual" {@attach (bar) => bar.showPopover()}>
        {#if isError}<CircleAlert size={16} />{:else}<Check size={16} />{/if}
        <p>{text}</p>
        <Button variant="quiet" icon={X} label="Dismiss message" onclick={() => (messages.current = null)} />
      </div>
    {/key}
  {/if}
</div>

<style>
  .message {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    inset: auto 0 var(--space-5);
    max-width: min(560px, 100vw - 24px);
    padding: 6px 6px 6px var(--space-3);
    border: 1px solid currentColor;
    border-radius: var(--radius-l);
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .message:not(.error) {
    color: var(--accent);
  }
  p {
    color: var(--text);
    overflow-wrap: anywhere;
  }
  @media (width < 720px) {
    .message {
      /* Clear of the bar of pages. */
      bottom: 58px;
    }
  }
</style>
