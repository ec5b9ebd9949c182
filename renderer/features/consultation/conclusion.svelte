<script lang="ts">
  import KnowledgePicker from '../../ui/knowledge-picker.svelte';
  import { refusePast } from '../../ui/limit.ts';
  import Panel from '../../ui/panel.svelte';
  import { getConsultation } from './context.ts';

  const MAX_LENGTH = 20_000;
  const OFFERED = 5;

  const consultation = getConsultation();
  const fields = [
    { field: 'plan', label: 'Plan', placeholder: 'Treatment, tests, referral' },
    { field: 'safety-net', label: 'Safety net', placeholder: 'When to come back' },
  ] as const;
</script>

<Panel title="Your conclusion">
  {#snippet aside()}<span class="small soft">{consultation.view?.state.diagnosis?.icd10}</span>{/snippet}
  <div class="fields">
    <label for="diagnosis">Diagnosis</label>
    <KnowledgePicker
      id="diagnosis"
      of="conditions"
      label="Diagnosis"
      placeholder="Listed or in your own words"
      value={consultation.text('diagnosis')}
      offers={consultation.assessment?.differential.slice(0, OFFERED)}
      oninput={(text) => consultation.type('diagnosis', text)}
      onpick={({ id, name, icd10 }) => consultation.send({ type: 'diagnosis', diagnosis: { id, name, icd10 } })}
    />
    {#each fields as { field, label, placeholder } (field)}
      <label for={field}>{label}</label>
      <textarea
        id={field}
        {placeholder}
        value={consultation.text(field)}
        onbeforeinput={refusePast(MAX_LENGTH)}
        oninput={({ currentTarget }) => consultation.type(field, currentTarget.value)}></textarea>
    {/each}
  </div>
</Panel>

<style>
  .fields {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    align-items: baseline;
    gap: 6px var(--space-3);
  }
  label {
    color: var(--text-soft);
    font-size: var(--text-s);
    font-weight: 500;
  }
  textarea {
    max-height: 8lh;
    resize: none;
    field-sizing: content;
  }
</style>
