<script lang="ts">
  import { bindCommands } from '../commands/dispatch.ts';
  import ShortcutSheet from '../commands/shortcut-sheet.svelte';
  import ConsultationPage from '../features/consultation/consultation-page.svelte';
  import HistoryPage from '../features/history/history-page.svelte';
  import LibraryPage from '../features/library/library-page.svelte';
  import SettingsPage from '../features/settings/settings-page.svelte';
  import { setWorkspace, Workspace } from '../state/workspace.svelte.ts';
  import { plainKey } from '../ui/arrows.ts';
  import Rail from './rail.svelte';

  const workspace = setWorkspace(new Workspace());
  $effect(() => workspace.listen());
  $effect(() => bindCommands(workspace));

  /** Escape steps back: from another page or an open condition, and then between the note and the questions. */
  function onkeydown(event: KeyboardEvent): void {
    if (plainKey(event) !== 'escape' || event.defaultPrevented || event.isComposing) return;
    if (document.querySelector('dialog[open], [role="menu"]')) return;
    const { consultation, page } = workspace;
    const isInNote = document.activeElement?.id === 'note';
    if (page === 'Consultation' && !isInNote) consultation.opened = undefined;
    workspace.focus(isInNote ? '#asking [data-stop]' : '#note');
  }
</script>

<svelte:window {onkeydown} />

<div class="frame">
  <Rail />
  <main>
    {#if workspace.page === 'History'}
      <HistoryPage />
    {:else if workspace.page === 'Library'}
      <LibraryPage />
    {:else if workspace.page === 'Settings'}
      <SettingsPage />
    {:else}
      <!-- Keyed, so that nothing on the page outlasts its patient. -->
      {#key workspace.consultation}<ConsultationPage consultation={workspace.consultation} />{/key}
    {/if}
  </main>
</div>

{#if workspace.overlay === 'shortcuts'}<ShortcutSheet onclose={() => (workspace.overlay = undefined)} />{/if}

<style>
  .frame {
    display: flex;
    height: 100vh;
  }
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  @media (width < 720px) {
    .frame {
      flex-direction: column-reverse;
    }
  }
</style>
