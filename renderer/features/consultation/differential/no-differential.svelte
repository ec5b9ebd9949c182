<script lang="ts">
  import CommandButton from '../../../commands/command-button.svelte';
  import { getWorkspace } from '../../../state/workspace.svelte.ts';
  import Logo from '../../../ui/logo.svelte';
  import { getConsultation } from '../context.ts';

  const workspace = getWorkspace();
  const consultation = getConsultation();
  const failure = $derived(consultation.suggestions?.failure);
</script>

<div class="empty">
  {#if failure}
    <p class="error" role="alert">{failure}</p>
  {:else}
    <Logo size={36} />
    <p class="lead">Start with the complaint</p>
    <p>The ten likeliest conditions appear here from the first symptom or sign.</p>
    {#if workspace.isNew && !consultation.view?.startedAt}
      <CommandButton command="example" variant="plain" title="">Try an example</CommandButton>
    {/if}
    <p class="notice small">Semeion suggests; you decide. It is not a certified medical device.</p>
    <p class="small">Knowledge: {consultation.view?.pack.name}</p>
  {/if}
</div>

<style>
  .lead {
    margin-top: var(--space-1);
    color: var(--text);
    font-size: var(--text-l);
    font-weight: 600;
  }
  .notice {
    margin-top: var(--space-3);
  }
</style>
