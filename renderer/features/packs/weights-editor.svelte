<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Named } from '../../../core/consultation/assessment.ts';
  import type { Searchable } from '../../../core/knowledge/search.ts';
  import type { Weighted } from '../../../electron/features/library/contract.ts';
  import Button from '../../ui/button.svelte';
  import KnowledgePicker from '../../ui/knowledge-picker.svelte';
  import FigureInput from './figure-input.svelte';
  import { PERCENT, RATIO } from './figures.ts';

  /** A link's strength or a risk factor's odds ratio, seen from either end. */
  export interface Tie extends Named, Partial<Pick<Weighted, 'weight'>> {
    readonly isRisk: boolean;
  }

  interface Props {
    of: Searchable;
    ties: readonly Tie[];
    isRisk: (id: string) => boolean | Promise<boolean>;
    onchange: (tie: Tie, weight: number | null) => Promise<boolean>;
  }

  const { of, ties, isRisk, onchange }: Props = $props();
  /** A new tie has no figure until the GP gives one. */
  let picked = $state.raw<Tie>();
  // By name, so that a row stays put when its figure changes. What was picked comes first.
  const rows = $derived([
    ...(picked ? [ties.find(({ id }) => id === picked?.id) ?? picked] : []),
    ...ties
      .filter(({ id }) => id !== picked?.id)
      .toSorted((a, b) => Number(a.isRisk) - Number(b.isRisk) || a.name.localeCompare(b.name)),
  ]);

  async function pick({ id, name }: Named): Promise<void> {
    picked = { id, name, isRisk: await isRisk(id) };
  }

  function remove(tie: Tie): void {
    if (tie.id === picked?.id) picked = undefined;
    if (tie.weight !== undefined) void onchange(tie, null);
  }
</script>

<section class="stack">
  <div>
    <h3>Links</h3>
    <p class="small soft">% is how often the condition causes the finding; × is what a risk factor does to the odds.</p>
  </div>
  <div class="row">
    <KnowledgePicker
      {of}
      label={of === 'findings' ? 'Link a finding or risk factor' : 'Link a condition'}
      onpick={pick}
    />
  </div>
  {#if rows.length > 0}
    <ul aria-label="Links">
      {#each rows as tie (tie.id)}
        <li>
          <span class="name">{tie.name}</span>
          <FigureInput
            label="{tie.name}, {tie.isRisk ? 'odds ratio' : 'strength in percent'}"
            value={tie.weight}
            scale={tie.isRisk ? RATIO : PERCENT}
            takesFocus={tie.id === picked?.id}
            onchange={(weight) => onchange(tie, weight)}
          />
          <Button variant="quiet" icon={X} label="Unlink {tie.name}" onclick={() => remove(tie)} />
        </li>
      {/each}
    </ul>
  {/if}
</section>

<style>
  section {
    gap: var(--space-2);
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
