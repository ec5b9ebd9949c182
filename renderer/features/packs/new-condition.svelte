<script lang="ts">
  import type { Rate } from '../../../core/knowledge/corrections/schema.ts';
  import type { Urgency } from '../../../core/knowledge/vocabulary.ts';
  import { URGENCY_LABELS } from '../../../core/wording.ts';
  import Field from '../../ui/field.svelte';
  import ConditionEditor from './condition-editor.svelte';
  import FormDialog from './form-dialog.svelte';
  import { Corrector } from './live.svelte.ts';
  import RateField from './rate-field.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const id = `local-${crypto.randomUUID()}`;
  const corrector = new Corrector();
  let [name, code] = $state(['', '']);
  let urgency = $state<Urgency>('routine');
  let rate = $state.raw<Rate>();
  let isAdded = $state(false);

  async function add(): Promise<void> {
    const icd10 = code.trim().toUpperCase() || undefined;
    if (rate) isAdded = await corrector.apply({ type: 'new-condition', condition: id, name, icd10, urgency, rate });
  }
</script>

{#if isAdded}
  <ConditionEditor {id} {onclose} />
{:else}
  <FormDialog title="Add a condition" action="Add, then link findings" error={corrector.error} onsubmit={add} {onclose}>
    <Field label="Name"><input required maxlength="200" bind:value={name} /></Field>
    <Field label="ICD-10 code" hint="Optional, such as J18.9."><input maxlength="10" bind:value={code} /></Field>
    <Field label="Urgency">
      <select bind:value={urgency}>
        {#each Object.entries(URGENCY_LABELS) as [value, label] (value)}<option {value}>{label}</option>{/each}
      </select>
    </Field>
    <RateField rates={rate} onchange={(next) => (rate = next)} />
  </FormDialog>
{/if}
