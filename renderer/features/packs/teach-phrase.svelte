<script lang="ts">
  import type { Named } from '../../../core/consultation/assessment.ts';
  import Field from '../../ui/field.svelte';
  import KnowledgePicker from '../../ui/knowledge-picker.svelte';
  import { tell } from '../../ui/messages.svelte.ts';
  import Segmented from '../../ui/segmented.svelte';
  import FormDialog from './form-dialog.svelte';
  import { Corrector } from './live.svelte.ts';
  import NewFinding from './new-finding.svelte';

  const MEANINGS = [
    { value: 'present', label: 'It is present' },
    { value: 'absent', label: 'It is absent' },
  ] as const;

  const { phrase, onclose }: { phrase: string; onclose: () => void } = $props();
  const pickerId = $props.id();
  const corrector = new Corrector();
  let text = $derived(phrase);
  let search = $state('');
  let finding = $state.raw<Named>();
  let means = $state<'present' | 'absent'>('present');
  let isNew = $state(false);

  async function teach(): Promise<void> {
    if (!finding) corrector.error = 'Choose the finding from the list.';
    else if (await corrector.apply({ type: 'wording', finding: finding.id, text, means })) {
      tell(`Semeion now reads “${text}” as ${finding.name}, ${means}.`);
      onclose();
    }
  }
</script>

{#if isNew}
  <NewFinding suggested={text} {onclose} />
{:else}
  <FormDialog title="Teach this phrase" action="Teach" error={corrector.error} onsubmit={teach} {onclose}>
    <Field
      label="Phrase"
      hint="It is kept with the knowledge, not the record, so leave out anything about the patient."
    >
      <input required maxlength="200" bind:value={text} />
    </Field>
    <div class="meaning">
      <label class="small" for={pickerId}>The finding that it names</label>
      <KnowledgePicker
        id={pickerId}
        of="findings"
        label="The finding that it names"
        placeholder="Search the findings"
        value={search}
        oninput={(typed) => ([search, finding] = [typed, undefined])}
        onpick={(hit) => ([search, finding] = [hit.name, hit])}
      />
    </div>
    <div class="row">
      <Segmented
        label="What the phrase says of the finding"
        options={MEANINGS}
        value={means}
        onchange={(next) => (means = next)}
      />
      <button type="button" class="link small" onclick={() => (isNew = true)}>Add it as a new finding…</button>
    </div>
  </FormDialog>
{/if}

<style>
  .meaning {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 500;
  }
  .row {
    justify-content: space-between;
  }
</style>
