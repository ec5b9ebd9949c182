<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A titled card, as on the settings and library pages. */
  interface Props {
    title: string;
    description?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { title, description, actions, children }: Props = $props();
  const titleId = $props.id();
</script>

<section class="card stack" aria-labelledby={titleId}>
  <header>
    <div>
      <h2 id={titleId}>{title}</h2>
      {#if description}<p class="soft">{description}</p>{/if}
    </div>
    {#if actions}<div class="row">{@render actions()}</div>{/if}
  </header>
  {@render children()}
</section>

<style>
  section {
    padding: var(--space-4);
  }
  header {
    display: flex;
    align-items: flex-start;
    justify-content: space-between;
    gap: var(--space-3);
  }
  h2 {
    font-size: var(--text-l);
  }
</style>
