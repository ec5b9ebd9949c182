<script lang="ts">
  import { api } from '../../api.ts';
  import EditorDialog from './editor-dialog.svelte';
  import { Corrector, live } from './live.svelte.ts';
  import { tieChange } from './ties.ts';
  import WeightsEditor from './weights-editor.svelte';
  import WordingField from './wording-field.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const page = live(() => api.library.finding({ id }));
  const corrector = new Corrector();

  $effect(() => void (page.value === null && onclose()));
</script>

{#if page.value}
  {const { finding, conditions } = $derived(page.value)}
  {const isRisk = $derived('category' in finding)}
  <EditorDialog
    name={finding.name}
    error={corrector.error}
    concerns={(change) => 'finding' in change && change.finding === id}
    {onclose}
  >
    {#snippet fields()}
      <WordingField
        label="A wording for it"
        known={finding.synonyms}
        onadd={(text) => corrector.apply({ type: 'wording', finding: id, text, means: 'present' })}
      />
      <WordingField
        label="A wording for its absence"
        known={finding.normal}
        onadd={(text) => corrector.apply({ type: 'wording', finding: id, text, means: 'absent' })}
      />
    {/snippet}
    {#snippet links()}
      <WeightsEditor
        of="conditions"
        ties={conditions.map((tie) => ({ ...tie, isRisk }))}
        isRisk={() => isRisk}
        onchange={(tie, weight) => corrector.apply(tieChange(tie.id, id, isRisk, weight))}
      />
    {/snippet}
  </EditorDialog>
{/if}
