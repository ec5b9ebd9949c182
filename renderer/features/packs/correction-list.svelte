<script lang="ts">
  import type { Outcome } from '../../../core/knowledge/corrections/apply.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import { attempt } from '../../ui/messages.svelte.ts';
  import { formatWhen } from '../../ui/time.ts';

  /** Newest first. A preview has no buttons. */
  const { outcomes, isPreview = false }: { outcomes: readonly Outcome[]; isPreview?: boolean } = $props();

  const AT_FIRST = 8;
  const listId = $props.id();
  let showsAll = $state(false);
  const shown = $derived(outcomes.toReversed().slice(0, showsAll || isPreview ? undefined : AT_FIRST));
</script>

<ul aria-label="Corrections">
  {#each shown as { id, text, author, at, version, undone, problem } (id)}
    <li>
      <div>
        <p id="{listId}-{id}" class={{ undone }}>{text}</p>
        <p class="small soft">
          {author}, {formatWhen(at)}, in version {version}.
          {#if undone}Undone by {undone.author}, {formatWhen(undone.at)}.{/if}
        </p>
        {#if problem}<p class="small error">Not in force: {problem}.</p>{/if}
      </div>
      {#if !isPreview}
        <Button
          aria-describedby="{listId}-{id}"
          onclick={() => attempt(api.packs.setUndone({ id, isUndone: !undone }))}
        >
          {undone ? 'Restore' : 'Undo'}
        </Button>
      {/if}
    </li>
  {/each}
</ul>
{#if shown.length < outcomes.length}
  <div><Button variant="quiet" onclick={() => (showsAll = true)}>Show all {outcomes.length}</Button></div>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-3);
    padding: 6px 0;
    border-top: 1px solid var(--line);
    overflow-wrap: anywhere;
  }
  .undone {
    color: var(--text-soft);
    text-decoration: line-through;
  }
</style>
