<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { HTMLAttributes } from 'svelte/elements';

  /** A card of the consultation, denser than a Section. */
  interface Props extends HTMLAttributes<HTMLElement> {
    title: string;
    aside?: Snippet;
  }

  const { title, aside, children, ...rest }: Props = $props();
</script>

<section class="card" aria-label={title} {...rest}>
  <header>
    <h2>{title}</h2>
    {@render aside?.()}
  </header>
  {@render children?.()}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
    min-width: 0;
    padding: 6px var(--space-3) var(--space-3);
  }
  header {
    display: flex;
    flex: none;
    align-items: center;
    gap: var(--space-2);
    min-height: 30px;
    margin-bottom: -4px;
  }
  h2 {
    margin-right: auto;
  }
</style>
