<script lang="ts">
  /** Draws a figure that is also printed beside it. */
  const { value, margin = 0 }: { value: number; margin?: number } = $props();

  const percent = (share: number): string => `${Math.max(0, Math.min(1, share)) * 100}%`;
</script>

<span class="track" aria-hidden="true">
  <span class="fill" style:width={percent(value)}></span>
  {#if margin > 0}
    <span class="margin" style:left={percent(value - margin)} style:right={percent(1 - value - margin)}></span>
  {/if}
</span>

<style>
  .track {
    position: relative;
    display: block;
    height: 6px;
    border-radius: 3px;
    background: var(--line);
  }
  .fill {
    display: block;
    min-width: 2px;
    height: 100%;
    border-radius: inherit;
    background: var(--accent);
    forced-color-adjust: none;
  }
  .margin {
    position: absolute;
    inset-block: -2px;
    border-inline: 1px solid var(--text);
  }
</style>
