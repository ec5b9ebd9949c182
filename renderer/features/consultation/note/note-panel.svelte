<script lang="ts">
  import KnowledgePicker from '../../../ui/knowledge-picker.svelte';
  import Panel from '../../../ui/panel.svelte';
  import Segmented from '../../../ui/segmented.svelte';
  import { getConsultation } from '../context.ts';
  import Contradiction from './contradiction.svelte';
  import Earlier from './earlier.svelte';
  import FindingChips from './finding-chips.svelte';
  import LooseEnds from './loose-ends.svelte';
  import { carryOver, marksOf } from './marks.ts';
  import NoteBox from './note-box.svelte';

  /** The rest follow as these are settled. */
  const MOST_CONTRADICTIONS = 2;
  /** After this long without a key, the last word is taken to be finished. */
  const PAUSE_MS = 1500;
  const STATES = [
    { value: true, label: 'Present' },
    { value: false, label: 'Absent' },
  ];

  const consultation = getConsultation();
  const view = $derived(consultation.view);
  const text = $derived(consultation.text('note'));

  let caret = $state<number>();
  let addsPresent = $state(true);
  $effect(() => {
    if (caret === undefined) return;
    const timer = setTimeout(() => (caret = undefined), PAUSE_MS);
    return () => clearTimeout(timer);
  });
  // A word is not called unread while it is still being typed.
  const marks = $derived(
    (view ? carryOver(marksOf(view), view.state.note, text) : []).filter(
      ({ kind, end }) => kind !== 'unread' || caret === undefined || caret < end || /\W/.test(text.slice(end, caret)),
    ),
  );
</script>

<div class="panel">
  <Panel title="Note">
    {#if view?.earlier}<Earlier earlier={view.earlier} stated={view.stated} />{/if}
    <NoteBox {text} {marks} oncaret={(at) => (caret = at)} oninput={(typed) => consultation.type('note', typed)} />
    {#each view?.contradictions.slice(0, MOST_CONTRADICTIONS) ?? [] as contradiction, index (index)}<Contradiction
        {contradiction}
      />{/each}

    <div class="findings">
      {#if view}
        <FindingChips stated={view.stated} />
        <LooseEnds {view} {marks} {text} />
      {/if}
    </div>
    <div class="add">
      <KnowledgePicker
        id="add-finding"
        of="findings"
        label="Add a finding by name"
        onpick={({ id }, withShift) => {
          void consultation.state(id, addsPresent && !withShift ? 'present' : 'absent');
          addsPresent = true;
        }}
      />
      <Segmented label="Add as" options={STATES} value={addsPresent} onchange={(value) => (addsPresent = value)} />
    </div>
  </Panel>
</div>

<style>
  .panel {
    display: grid;
    flex: 1 0 auto;
  }
  .findings {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    flex-direction: column;
    gap: 6px;
    height: 96px;
    overflow-y: auto;
  }
  .add {
    display: flex;
    gap: 6px;
  }
  @media (width < 1080px) {
    .panel {
      flex: none;
    }
    .findings {
      height: auto;
      min-height: 26px;
      max-height: 100px;
    }
  }
  @media (width < 720px) {
    .panel :global(section > header) {
      display: none;
    }
    .panel > :global(section) {
      gap: 6px;
      padding: var(--space-2);
    }
  }
</style>
