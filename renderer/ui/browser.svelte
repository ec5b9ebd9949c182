<script lang="ts" generics="Item extends { id: string }">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import type { Snippet } from 'svelte';
  import { arrowKeys } from './arrows.ts';
  import Button from './button.svelte';

  /** A searchable list beside the chosen item. In a narrow window, one or the other. */
  interface Props {
    title: string;
    placeholder: string;
    text: string;
    /** How many items to fetch; it grows on "Show more". */
    limit: number;
    selected: string | undefined;
    items: readonly Item[] | undefined;
    filter: Snippet;
    row: Snippet<[Item]>;
    detail: Snippet<[string]>;
  }

  let {
    title,
    placeholder,
    text = $bindable(),
    limit = $bindable(),
    selected = $bindable(),
    items,
    filter,
    row,
    detail,
  }: Props = $props();
  let list: HTMLElement | undefined = $state();

  const MOST = 5000;

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
    const first = list?.querySelector('button');
    event.preventDefault();
    first?.focus();
    if (event.key === 'Enter') first?.click();
  }
</script>

<div class={['browser', { hasChoice: selected }]}>
  <div class="side card">
    <header class="row">
      <h1>{title}</h1>
      {@render filter()}
    </header>
    <input
      aria-label="Search"
      {placeholder}
      maxlength="300"
      bind:value={text}
      {onkeydown}
      {@attach (input) => input.focus()}
    />
    <div class="scroll">
      <ul aria-label={title} bind:this={list} {@attach arrowKeys}>
        {#each items ?? [] as item, index (item.id)}
          <li>
            <button
              data-stop
              tabindex={index === 0 ? 0 : -1}
              aria-current={item.id === selected}
              onclick={() => (selected = item.id)}
            >
              {@render row(item)}
            </button>
          </li>
        {/each}
      </ul>
      {#if items?.length === 0}<p class="empty">{text ? 'Nothing matches.' : 'Nothing here yet.'}</p>{/if}
      {#if items?.length === limit && limit < MOST}
        <Button variant="quiet" onclick={() => (limit = Math.min(MOST, limit * 3))}>Show more</Button>
      {/if}
    </div>
  </div>
  <div class="detail card">
    {#if selected}
      <div class="back">
        <Button variant="quiet" icon={ArrowLeft} onclick={() => (selected = undefined)}>{title}</Button>
      </div>
      {#key selected}{@render detail(selected)}{/key}
    {:else}
      <p class="empty">Choose one from the list.</p>
    {/if}
  </div>
</div>

<style>
  .browser {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / clamp(300px, 30%, 400px) minmax(0, 1fr);
    gap: 10px;
    min-height: 0;
    padding: 10px;
  }
  .side,
  .detail,
  .scroll {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-2);
  }
  .side {
    padding: var(--space-3) var(--space-3) 6px;
  }
  h1 {
    margin-right: auto;
  }
  .scroll {
    flex: 1;
    margin: 0 -6px;
    overflow-y: auto;
  }
  li button {
    width: 100%;
    padding: 6px var(--space-2);
    border-radius: var(--radius);
  }
  li button:hover {
    background: var(--sunken);
  }
  li button[aria-current='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  .detail {
    padding: var(--space-4) var(--space-5);
    overflow-y: auto;
    overflow-wrap: anywhere;
  }
  .back {
    display: none;
  }
  @media (width < 720px) {
    .browser {
      grid-template-columns: minmax(0, 1fr);
      padding: 6px;
    }
    .hasChoice .side,
    .browser:not(.hasChoice) .detail {
      display: none;
    }
    .detail {
      padding: 6px var(--space-3) var(--space-3);
    }
    .back {
      display: block;
      margin-left: -8px;
    }
  }
</style>
