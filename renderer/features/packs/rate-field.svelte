<script lang="ts">
  import type { Rate } from '../../../core/knowledge/corrections/schema.ts';
  import type { Condition } from '../../../core/knowledge/schema.ts';
  import FigureInput from './figure-input.svelte';
  import { BASES, toRate, type Basis } from './figures.ts';

  const { rates = {}, onchange }: { rates?: Partial<Condition>; onchange: (rate: Rate) => unknown } = $props();

  const deciding = $derived(
    (['prior', 'prevalence'] as const).find((each) => rates[each] !== undefined) ?? 'incidence',
  );
  let chosen = $state<Basis>();
  const basis = $derived(chosen ?? deciding);
</script>

<fieldset>
  <legend>How common it is</legend>
  <div class="row">
    <select aria-label="Kind of rate" bind:value={() => basis, (next) => (chosen = next)}>
      {#each Object.entries(BASES) as [value, { label }] (value)}<option {value}>{label}</option>{/each}
    </select>
    {#key basis}
      <FigureInput
        label="Rate"
        value={rates[basis]}
        scale={BASES[basis].scale}
        onchange={(value) => onchange(toRate(basis, value))}
      />
    {/key}
  </div>
</fieldset>

<style>
  fieldset {
    min-width: 0;
  }
  legend {
    margin-bottom: var(--space-1);
    padding: 0;
    font-size: var(--text-s);
    font-weight: 500;
  }
  select {
    flex: 1;
  }
</style>
