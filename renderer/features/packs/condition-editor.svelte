<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import EditorDialog from './editor-dialog.svelte';
  import { Corrector, live } from './live.svelte.ts';
  import RateField from './rate-field.svelte';
  import { tieChange } from './ties.ts';
  import WeightsEditor from './weights-editor.svelte';
  import WordingField from './wording-field.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
  const page = live(() => api.library.condition({ id }));
  const corrector = new Corrector();

  $effect(() => void (page.value === null && onclose()));

  async function isRisk(finding: string): Promise<boolean> {
    return 'category' in ((await api.library.finding({ id: finding }))?.finding ?? {});
  }
</script>

{#if page.value}
  {const { condition, findings, risks } = $derived(page.value)}
  <EditorDialog
    name={condition.name}
    error={corrector.error}
    concerns={(change) => 'condition' in change && change.condition === id}
    {onclose}
  >
    {#snippet fields()}
      <RateField rates={condition} onchange={(rate) => corrector.apply({ type: 'rate', condition: id, rate })} />
      <WordingField
        label="Another name"
        known={condition.synonyms}
        onadd={(text) => corrector.apply({ type: 'condition-synonym', condition: id, text })}
      />
      <div>
        <Button icon={Check} onclick={() => corrector.apply({ type: 'review', condition: id })}>
          Mark as reviewed by me
        </Button>
      </div>
    {/snippet}
    {#snippet links()}
      <WeightsEditor
        of="findings"
        ties={[
          ...findings.map((tie) => ({ ...tie, isRisk: false })),
          ...risks.map((tie) => ({ ...tie, isRisk: true })),
        ]}
        {isRisk}
        onchange={(tie, weight) => corrector.apply(tieChange(id, tie.id, tie.isRisk, weight))}
      />
    {/snippet}
  </EditorDialog>
{/if}
