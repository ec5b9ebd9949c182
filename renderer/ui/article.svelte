<script lang="ts">
  import type { Snippet } from 'svelte';

  /** The chosen item of a Browser. Its children are one or two columns, each a `.stack` of headed parts. */
  interface Props {
    title: string;
    subtitle: Snippet;
    actions: Snippet;
    children: Snippet;
  }

  const { title, subtitle, actions, children }: Props = $props();
</script>

<article aria-label={title}>
  <header class="row">
    <div>
      <h2>{title}</h2>
      <p class="row soft">{@render subtitle()}</p>
    </div>
    <div class="row">{@render actions()}</div>
  </header>
  <div class="columns">{@render children()}</div>
</article>

<style>
  header {
    align-items: flex-start;
    justify-content: space-between;
    margin-bottom: var(--space-4);
    padding-bottom: var(--space-3);
    border-bottom: 1px solid var(--line);
  }
  h2 {
    font-size: var(--text-xl);
    letter-spacing: -0.015em;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(340px, 100%), 1fr));
    align-items: start;
    gap: var(--space-4) 32px;
  }
  .columns > :global(.stack) {
    gap: var(--space-4);
  }
  .columns :global(h3) {
    margin-bottom: var(--space-1);
  }
</style>
