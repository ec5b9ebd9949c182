<script lang="ts">
  import { formatProbability, formatRatio } from '../../../core/wording.ts';
  import type { Weighted } from '../../../electron/features/library/contract.ts';
  import Bar from '../../ui/bar.svelte';

  interface Props {
    title: string;
    items: readonly Weighted[];
    /** The weights multiply the odds; otherwise they are chances. */
    areRatios?: boolean;
    onopen: (id: string) => void;
  }

  const { title, items, areRatios = false, onopen }: Props = $props();
</script>

{#if items.length > 0}
  <section>
    <h3 class="caption">{title}</h3>
    <ul>
      {#each items as { id, name, weight } (id)}
        <li>
          <button onclick={() => onopen(id)}>
            <span class="name">{name}</span>
            {#if !areRatios}<span class="bar"><Bar value={weight} /></span>{/if}
            <span class="figure small">{areRatios ? formatRatio(weight) : formatProbability(weight)}</span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  ul {
    margin: 0 -6px;
  }
  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: 26px;
    padding: 0 6px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--sunken);
  }
  .name {
    flex: 1;
  }
  .bar {
    width: 26%;
  }
  .figure {
    min-width: 36px;
    text-align: end;
  }
</style>
