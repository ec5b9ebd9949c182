<script lang="ts">
  import type { Component, Snippet } from 'svelte';
  import ProblemList from './problem-list.svelte';

  interface Props {
    icon: Component<{ size?: number }>;
    title: string;
    text: string;
    problems: readonly string[];
    children: Snippet;
    /** The less usual ways on. */
    others?: Snippet;
  }

  const { icon: Icon, title, text, problems, children, others }: Props = $props();
</script>

<main>
  <div class="card stack">
    <header>
      <span class="badge"><Icon size={20} /></span>
      <h1>{title}</h1>
      <p class="soft">{text}</p>
    </header>
    <ProblemList {problems} />
    {@render children()}
  </div>
  <div class="row">{@render others?.()}</div>
</main>

<style>
  main {
    display: grid;
    grid-template-columns: minmax(0, 388px);
    place-content: safe center;
    gap: var(--space-2);
    height: 100vh;
    padding: var(--space-4);
    overflow: auto;
  }
  .card {
    padding: var(--space-5);
  }
  header {
    display: grid;
    gap: var(--space-1);
    margin-bottom: var(--space-1);
  }
  .badge {
    display: grid;
    place-content: center;
    width: 40px;
    height: 40px;
    margin-bottom: var(--space-2);
    border-radius: var(--radius-l);
    background: var(--accent-soft);
    color: var(--accent);
  }
  .row {
    justify-content: center;
  }
</style>
