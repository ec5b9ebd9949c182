<script lang="ts">
  import Copy from '@lucide/svelte/icons/copy';
  import Trash from '@lucide/svelte/icons/trash';
  import { formatPatient } from '../../../core/wording.ts';
  import { api } from '../../api.ts';
  import ReportMenu from '../../commands/report-menu.svelte';
  import { REPORTS } from '../../commands/reports.ts';
  import { getWorkspace } from '../../state/workspace.svelte.ts';
  import Article from '../../ui/article.svelte';
  import Button from '../../ui/button.svelte';
  import Dialog from '../../ui/dialog.svelte';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import { attempt } from '../../ui/messages.svelte.ts';
  import { formatWhen } from '../../ui/time.ts';
  import AsShown from './as-shown.svelte';

  interface Props {
    id: string;
    onopen: (id: string) => void;
    ondelete: () => void;
  }

  const { id, onopen, ondelete }: Props = $props();
  const workspace = getWorkspace();
  const past = fetched(() => api.history.show({ id }));
  let isDeleting = $state(false);
</script>

{#if past.value}
  {const { snapshot, status, follows, audit } = $derived(past.value)}
  {const title = $derived(snapshot.patientName || 'Unnamed patient')}
  <Article {title}>
    {#snippet subtitle()}
      {[formatPatient(snapshot), formatWhen(snapshot.startedAt), snapshot.author].filter(Boolean).join(' · ')}
      {#if follows}<button class="link" onclick={() => onopen(follows)}>Earlier consultation</button>{/if}
    {/snippet}
    {#snippet actions()}
      {#if status === 'finished'}
        <Button variant="primary" onclick={() => workspace.followUp(id)}>Follow up</Button>
        <Button onclick={() => workspace.open(id)}>Amend</Button>
      {:else}
        <Button variant="primary" onclick={() => workspace.open(id)}>Resume</Button>
      {/if}
      <Button icon={Copy} onclick={() => attempt(REPORTS.copy.make(id))}>Copy note</Button>
      <ReportMenu showsKeys={false} run={(make) => attempt(make(id))} />
      <Button variant="quiet" icon={Trash} label="Delete" onclick={() => (isDeleting = true)} />
    {/snippet}
    <AsShown {snapshot} {audit} />
  </Article>

  {#if isDeleting}
    <Dialog title="Delete this consultation?" onclose={() => (isDeleting = false)}>
      <p><strong>{title}</strong>, {formatWhen(snapshot.startedAt)}</p>
      <p class="soft">
        It is erased from the records, and this cannot be undone. Earlier backups hold it until they expire.
      </p>
      {#snippet actions()}
        <Button onclick={() => (isDeleting = false)}>Keep it</Button>
        <Button variant="danger" onclick={ondelete}>Delete for good</Button>
      {/snippet}
    </Dialog>
  {/if}
{/if}
