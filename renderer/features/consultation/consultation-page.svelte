<script lang="ts">
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { untrack } from 'svelte';
  import CommandButton from '../../commands/command-button.svelte';
  import { keysOf } from '../../commands/commands.ts';
  import type { Consultation } from '../../state/consultation.svelte.ts';
  import { settings } from '../../state/settings.svelte.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Button from '../../ui/button.svelte';
  import { lasting } from '../../ui/lasting.svelte.ts';
  import Conclusion from './conclusion.svelte';
  import { setConsultation } from './context.ts';
  import Differential from './differential/differential.svelte';
  import DontMiss from './differential/dont-miss.svelte';
  import Trend from './differential/trend.svelte';
  import CompareDialog from './explanation/compare-dialog.svelte';
  import Explanation from './explanation/explanation.svelte';
  import WhyNotDialog from './explanation/why-not-dialog.svelte';
  import NotePanel from './note/note-panel.svelte';
  import PatientBar from './patient/patient-bar.svelte';
  import Questions from './questions/questions.svelte';
  import TopicsDialog from './questions/topics-dialog.svelte';

  const props: { consultation: Consultation } = $props();
  const consultation = setConsultation(untrack(() => props.consultation));
  const workspace = getWorkspace();

  const notices = $derived(consultation.notices);
  const opened = $derived(settings.discreet ? undefined : consultation.opened);
  const slow = lasting(() => !consultation.isReady);
  const closeOverlay = (): void => (workspace.overlay = undefined);
</script>

{#if workspace.failure}
  <div class="empty" role="alert">
    <h1>No consultation can be opened</h1>
    <p>{workspace.failure}</p>
    <Button onclick={() => workspace.reload()}>Try again</Button>
  </div>
{:else}
  <PatientBar />
  <div class={['columns', { slow: slow.value }]}>
    <div class="main">
      <div class="column entry">
        <NotePanel />
        {#if !settings.discreet}<div class="last"><Conclusion /></div>{/if}
      </div>
      <div class="column ranking">
        {#if settings.discreet}
          <div class="card empty">
            <EyeOff size={22} />
            <p>
              Suggestions are hidden{#if notices > 0}, with {notices} {notices === 1 ? 'notice' : 'notices'}{/if}.
            </p>
            <CommandButton command="discreet" variant="plain">Show <kbd>{keysOf('discreet')}</kbd></CommandButton>
          </div>
        {:else}
          <Differential />
          <DontMiss />
          <Trend />
        {/if}
      </div>
    </div>
    <div id="asking" class={['column', { opened }]}>
      {#if opened}
        {#key opened.id}<Explanation condition={opened} />{/key}
      {:else}
        <Questions />
      {/if}
    </div>
  </div>
{/if}

{#if consultation.compared && !settings.discreet}<CompareDialog conditions={consultation.compared} />{/if}
{#if workspace.overlay === 'why-not'}<WhyNotDialog onclose={closeOverlay} />{/if}
{#if workspace.overlay === 'topics'}<TopicsDialog onclose={closeOverlay} />{/if}

<style>
  .columns {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 29fr) minmax(0, 41fr) minmax(0, 30fr);
    gap: 10px;
    min-height: 0;
    padding: 0 10px 10px;
  }
  .main,
  .column {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: inherit;
    overflow-y: auto;
  }
  @media (width >= 1080px) {
    .main {
      display: contents;
    }
    .column {
      contain: strict;
    }
  }
  /* The questions keep a pane of their own, so that a key never answers one that is out of sight. */
  @media (width < 1080px) {
    .columns {
      grid-template-columns: minmax(0, 6fr) minmax(0, 5fr);
    }
    .entry,
    .ranking {
      display: contents;
    }
    .last {
      order: 1;
    }
  }
  @media (width < 720px) {
    .columns {
      grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
      gap: 6px;
      padding: 0 6px 6px;
    }
    #asking {
      height: max(130px, 22vh);
    }
    #asking.opened {
      height: 58vh;
    }
  }
</style>
