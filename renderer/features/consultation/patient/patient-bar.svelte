<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import Copy from '@lucide/svelte/icons/copy';
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import Pause from '@lucide/svelte/icons/pause';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Users from '@lucide/svelte/icons/users';
  import { formatPatient } from '../../../../core/wording.ts';
  import CommandButton from '../../../commands/command-button.svelte';
  import ReportMenu from '../../../commands/report-menu.svelte';
  import { settings } from '../../../state/settings.svelte.ts';
  import { getWorkspace } from '../../../state/workspace.svelte.ts';
  import Menu from '../../../ui/menu.svelte';
  import Segmented from '../../../ui/segmented.svelte';
  import { formatWhen } from '../../../ui/time.ts';
  import { getConsultation } from '../context.ts';
  import AgeField from './age-field.svelte';

  const SEXES = [
    { value: 'female', label: 'Female' },
    { value: 'male', label: 'Male' },
  ] as const;

  const workspace = getWorkspace();
  const consultation = getConsultation();
  const view = $derived(consultation.view);
  const startedAt = $derived(view?.startedAt);
  const parked = $derived(
    workspace.parked.map((summary) => ({
      label: summary.patientName || [formatPatient(summary), summary.complaint].filter(Boolean).join(': ') || 'Unnamed',
      hint: formatWhen(summary.startedAt),
      run: () => workspace.open(summary.id),
    })),
  );
</script>

<header>
  <h1 class="unseen">Consultation</h1>
  <div class="who">
    <input
      aria-label="Patient's name or number"
      placeholder="Name or number"
      maxlength="300"
      autocomplete="off"
      value={consultation.text('patient-name')}
      oninput={({ currentTarget }) => consultation.type('patient-name', currentTarget.value)}
    />
    <AgeField />
    <Segmented
      label="Sex"
      options={SEXES}
      value={view?.patient.sex ?? null}
      onchange={(sex) => consultation.send({ type: 'sex', sex: sex === view?.state.sex ? null : sex })}
    />
  </div>
  <p class="when small soft clipped">
    {#if consultation.isUnsaved}
      <strong class="error">Not saved</strong>
    {:else if startedAt}
      {#if view?.status === 'finished'}<strong>Amending</strong>{/if}
      {formatWhen(startedAt)}
    {:else}
      New consultation
    {/if}
  </p>
  <div class="actions">
    <span class="steps">
      <CommandButton command="undo" icon={Undo} disabled={!view?.canUndo} />
      <CommandButton command="redo" icon={Redo} disabled={!view?.canRedo} />
    </span>
    <CommandButton command="discreet" icon={settings.discreet ? EyeOff : Eye} aria-pressed={settings.discreet} />
    <CommandButton command="park" icon={Pause} disabled={!startedAt}>
      <span class="roomy-words">Park</span>
    </CommandButton>
    {#if parked.length > 0}
      <Menu icon={Users} entries={parked}>{parked.length}<span class="roomy-words">parked</span></Menu>
    {/if}
    <ReportMenu disabled={!startedAt} run={(make) => consultation.run(make)} />
    <CommandButton command="copy" variant="plain" icon={Copy} disabled={!startedAt}>
      <span class="roomy-words">Copy note</span>
    </CommandButton>
    <CommandButton command="next" variant="primary" icon={ArrowRight}>
      <span>Next <span class="roomy-words">patient</span></span>
    </CommandButton>
  </div>
</header>

<style>
  header,
  .who,
  .actions,
  .steps {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  header {
    column-gap: var(--space-3);
    padding: 10px;
  }
  input {
    width: 220px;
    font-weight: 600;
  }
  input::placeholder {
    font-weight: 400;
  }
  .who :global([role='group']) {
    background: var(--line);
  }
  .when {
    flex: 1 1 0;
  }
  .when strong:not(.error) {
    color: var(--warning);
  }
  .steps {
    gap: 0;
  }
  @media (width < 1080px) {
    header {
      flex-wrap: wrap;
    }
    .who {
      width: 100%;
    }
    input {
      flex: 1;
    }
  }
  @media (width < 720px) {
    header {
      padding: 6px;
      column-gap: 0;
    }
    .when {
      padding-left: var(--space-1);
    }
    .actions {
      gap: 3px;
    }
    .steps :global(button + button) {
      display: none;
    }
  }
</style>
