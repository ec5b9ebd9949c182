<script lang="ts">
  import type { FindingKind } from '../../../core/knowledge/vocabulary.ts';
  import Field from '../../ui/field.svelte';
  import FigureInput from './figure-input.svelte';
  import { PERCENT } from './figures.ts';
  import FindingEditor from './finding-editor.svelte';
  import FormDialog from './form-dialog.svelte';
  import { Corrector } from './live.svelte.ts';

  const KINDS: Record<FindingKind, string> = {
    history: 'History',
    examination: 'Examination',
    bedside: 'Bedside test',
    laboratory: 'Laboratory test',
    imaging: 'Imaging',
  };
  /** Without any leak, a finding that no condition is linked to yet would be impossible. */
  const LEAK = { ...PERCENT, least: 0.0001, most: 90 };

  const { suggested = '', onclose }: { suggested?: string; onclose: () => void } = $props();
  const id = `local-${crypto.randomUUID()}`;
  const corrector = new Corrector();
  let name = $derived(suggested);
  let kind = $state<FindingKind>('history');
  let leak = $state(0.001);
  let isAdded = $state(false);

  async function add(): Promise<void> {
    isAdded = await corrector.apply({ type: 'new-finding', finding: id, name, kind, leak });
  }
</script>

{#if isAdded}
  <FindingEditor {id} {onclose} />
{:else}
  <FormDialog title="Add a finding" action="Add, then link conditions" error={corrector.error} onsubmit={add} {onclose}>
    <Field label="Name"><input required maxlength="200" bind:value={name} /></Field>
    <Field label="Comes from">
      <select bind:value={kind}>
        {#each Object.entries(KINDS) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </Field>
    <Field label="Leak" hint="The share of patients who have it with no listed condition as its cause.">
      <FigureInput label="Leak in percent" value={leak} scale={LEAK} onchange={(next) => (leak = next)} />
    </Field>
  </FormDialog>
{/if}
