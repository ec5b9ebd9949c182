<script lang="ts">
  const { size = 26 }: { size?: number } = $props();
</script>

<svg width={size} height={size} viewBox="0 0 26 26" aria-hidden="true">
  <rect width="26" height="26" rx="7" />
  <path d="M7 8h12M7 13h7.5M7 18h3" />
</svg>

<style>
  rect {
    fill: var(--accent);
  }
  path {
    stroke: var(--on-accent);
    stroke-linecap: round;
    stroke-width: 2.6;
  }
</style>
