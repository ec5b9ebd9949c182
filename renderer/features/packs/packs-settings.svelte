<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Trash from '@lucide/svelte/icons/trash-2';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { PacksStatus } from '../../../electron/features/packs/contract.ts';
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import Menu from '../../ui/menu.svelte';
  import { attempt, tell } from '../../ui/messages.svelte.ts';
  import Section from '../../ui/section.svelte';
  import ProblemList from '../vault/problem-list.svelte';
  import CorrectionsSettings from './corrections-settings.svelte';
  import FormDialog from './form-dialog.svelte';
  import ImportButton from './import-button.svelte';
  import { live } from './live.svelte.ts';
  import PackSummary from './pack-summary.svelte';

  const CHECKSUM_SHOWN = 12;
  const EXPORTS = [
    { label: 'Full workbook…', hint: 'XLSX', run: () => save('xlsx') },
    { label: 'Plain table…', hint: 'CSV', run: () => save('csv') },
    { label: 'Network file…', hint: 'JSON', run: () => save('json') },
  ];

  const status = live(() => api.packs.status());
  let isExporting = $state(false);
  let removing = $state.raw<PacksStatus['packs'][number]>();

  async function save(ending: 'xlsx' | 'csv' | 'json'): Promise<void> {
    isExporting = true;
    const path = await attempt(api.packs.export(ending));
    isExporting = false;
    if (path) tell(`Saved as ${path}`);
  }

  async function remove(id: string): Promise<void> {
    await attempt(api.packs.remove(id));
    removing = undefined;
  }

  const use = (id: string | null): Promise<void> => attempt(api.packs.use(id));
</script>

{#snippet other(id: string | null, name: string, detail: string)}
  <div class="name">
    <p>{name}</p>
    <p class="small soft">{detail}</p>
  </div>
  {#if id === status.value?.previous}
    <Button icon={Undo} aria-label="Go back to {name}" onclick={() => use(id)}>Go back</Button>
  {:else}
    <Button aria-label="Use {name}" onclick={() => use(id)}>Use</Button>
  {/if}
{/snippet}

{#if status.value}
  {const { inUse, checksum, current, packs, isPrescribed, problems } = $derived(status.value)}
  {const others = $derived(packs.filter(({ id }) => id !== current))}
  <Section title="Knowledge" description={inUse.about.notice}>
    <ProblemList {problems} />
    <div class="name">
      <h3>{inUse.about.name}, version {inUse.about.version}</h3>
      <p class="small soft">
        {isPrescribed ? 'Set by your clinic' : 'In use'} · {inUse.about.origin} ·
        <span title={checksum}>checksum {checksum.slice(0, CHECKSUM_SHOWN)}</span>
      </p>
    </div>
    <PackSummary summary={inUse} />
    {#if !isPrescribed && (current !== null || others.length > 0)}
      <ul aria-label="Other packs">
        {#if current !== null}<li>{@render other(null, 'The bundled knowledge', 'Comes with Semeion')}</li>{/if}
        {#each others as pack (pack.id)}
          {const { name, version, origin } = $derived(pack.about)}
          <li>
            {@render other(
              pack.id,
              `${name}, version ${version}`,
              `${origin} · checksum ${pack.checksum.slice(0, CHECKSUM_SHOWN)}`,
            )}
            <Button
              variant="quiet"
              icon={Trash}
              label="Remove {name}, version {version}"
              onclick={() => (removing = pack)}
            />
          </li>
        {/each}
      </ul>
    {/if}
    <div class="row">
      {#if !isPrescribed}<ImportButton />{/if}
      <Menu icon={Download} disabled={isExporting} entries={EXPORTS}>{isExporting ? 'Exporting…' : 'Export'}</Menu>
    </div>
  </Section>
  <CorrectionsSettings />
{/if}

{#if removing}
  {const { id, about } = $derived(removing)}
  <FormDialog
    title="Remove {about.name}?"
    action="Remove"
    onsubmit={() => remove(id)}
    onclose={() => (removing = undefined)}
  >
    <p>Consultations that used it still open and print. Its corrections are kept, in case you import it again.</p>
  </FormDialog>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .name {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
</style>
