<script lang="ts">
  import type { Hit, Searchable } from '../../core/knowledge/search.ts';
  import { api } from '../api.ts';
  import { fetched } from './fetched.svelte.ts';

  interface Props {
    of: Searchable;
    label: string;
    id?: string;
    placeholder?: string;
    /** With these two, the box keeps its text, which need not name anything in the knowledge. */
    value?: string;
    oninput?: (text: string) => void;
    /** Offered while the box is empty. */
    offers?: readonly Hit[];
    onpick: (hit: Hit, withShift: boolean) => void;
  }

  const { of, label, id, placeholder = label, value, oninput, offers = [], onpick }: Props = $props();
  const listId = $props.id();

  let typed = $state('');
  let isOpen = $state(false);
  let active = $state(0);
  /** Enter was pressed before the hits for the text had arrived. */
  let early = $state<{ withShift: boolean }>();
  const text = $derived(value ?? typed);
  const found = fetched(() => (isOpen ? api.library.search({ of, text }) : undefined));
  const hits = $derived(text.trim() ? (found.value ?? []) : offers);
  const isExpanded = $derived(isOpen && hits.length > 0 && !(found.isStale && text.trim().length === 1));

  $effect(() => {
    if (!early || found.isStale) return;
    pick(hits[0], early.withShift);
    early = undefined;
  });

  function pick(hit: Hit | undefined, withShift: boolean): void {
    if (!hit) return;
    [typed, isOpen, active] = ['', false, 0];
    onpick(hit, withShift);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      if (isExpanded) active = (active + (event.key === 'ArrowDown' ? 1 : hits.length - 1)) % hits.length;
      isOpen = true;
    } else if (event.key === 'Enter' && isOpen) {
      if (found.isStale && text.trim()) early = { withShift: event.shiftKey };
      else pick(hits[active], event.shiftKey);
    } else if (event.key === 'Escape' && isExpanded) isOpen = false;
    else return;
    event.preventDefault();
  }
</script>

<div class="picker">
  <input
    {id}
    {placeholder}
    {onkeydown}
    value={text}
    maxlength="300"
    autocomplete="off"
    role="combobox"
    aria-label={label}
    aria-autocomplete="list"
    aria-expanded={isExpanded}
    aria-controls={isExpanded ? listId : undefined}
    aria-activedescendant={isExpanded ? `${listId}-${active}` : undefined}
    style:anchor-name="--{listId}"
    oninput={({ currentTarget }) => {
      [typed, isOpen, active, early] = [currentTarget.value, true, 0, undefined];
      oninput?.(typed);
    }}
    onfocus={() => (isOpen = text === '')}
    onblur={() => (isOpen = false)}
  />
  {#if isExpanded}
    <ul
      id={listId}
      class="floating"
      role="listbox"
      aria-label="{label}: matches"
      popover="manual"
      style:position-anchor="--{listId}"
      {@attach (list) => list.showPopover()}
    >
      {#each hits as hit, index (hit.id)}
        <li
          id="{listId}-{index}"
          role="option"
          aria-selected={index === active}
          onpointermove={() => (active = index)}
          onmousedown={(event) => {
            event.preventDefault();
            pick(hit, event.shiftKey);
          }}
        >
          <span>{hit.name}</span>
          <span class="small soft clipped">{hit.synonym ?? hit.icd10}</span>
        </li>
      {/each}
    </ul>
  {:else if isOpen && !oninput && text.trim() && !found.isStale}
    <p class="small soft" role="status">Nothing in the knowledge has that name.</p>
  {/if}
</div>

<style>
  .picker {
    flex: 1;
    min-width: 0;
  }
  input {
    width: 100%;
  }
  ul {
    inset: auto;
    width: max(anchor-size(width), 280px);
    margin: var(--space-1) 0;
    position-area: block-end span-inline-end;
    position-try-fallbacks: flip-block;
  }
  li {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 5px var(--space-2);
    border-radius: var(--radius);
    cursor: pointer;
  }
  li .small {
    flex: none;
    max-width: 45%;
  }
  li[aria-selected='true'] {
    background: var(--accent-soft);
    box-shadow: inset 2px 0 var(--accent);
  }
  p {
    padding-top: var(--space-1);
  }
</style>
