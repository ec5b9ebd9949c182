<script lang="ts">
  import { api } from '../../api.ts';
  import { changeSettings, settings } from '../../state/settings.svelte.ts';
  import { fetched } from '../../ui/fetched.svelte.ts';
  import Field from '../../ui/field.svelte';
  import Section from '../../ui/section.svelte';
  import Segmented from '../../ui/segmented.svelte';
  import PacksSettings from '../packs/packs-settings.svelte';
  import VaultSettings from '../vault/vault-settings.svelte';

  const THEMES = [
    { value: 'system', label: 'As the system' },
    { value: 'light', label: 'Light' },
    { value: 'dark', label: 'Dark' },
  ] as const;

  const version = fetched(() => api.shell.version());
</script>

<div class="scroll">
  <div class="page stack">
    <h1>Settings</h1>
    <Section title="Window">
      <Segmented
        label="Theme"
        options={THEMES}
        value={settings.theme}
        onchange={(theme) => changeSettings({ theme })}
      />
      <label class="row">
        <input
          type="checkbox"
          checked={settings.alwaysOnTop}
          onchange={({ currentTarget }) => changeSettings({ alwaysOnTop: currentTarget.checked })}
        />
        Keep Semeion on top of other windows
      </label>
    </Section>
    <Section title="Reports">
      <Field
        label="Letterhead"
        hint="Printed at the top of each PDF. A letterhead set by your clinic’s IT takes its place."
      >
        <textarea
          rows="3"
          maxlength="1000"
          placeholder="Name of the practice&#10;Address and telephone"
          value={settings.letterhead}
          oninput={({ currentTarget }) => changeSettings({ letterhead: currentTarget.value })}></textarea>
      </Field>
    </Section>
    <VaultSettings />
    <PacksSettings />
    <p class="small soft">
      Semeion {version.value} works offline and sends nothing anywhere. It is not a certified medical device: its figures
      are suggestions, and the clinical judgement is yours.
    </p>
  </div>
</div>

<style>
  .scroll {
    position: relative;
    overflow-y: auto;
  }
  .page {
    max-width: 760px;
    margin: 0 auto;
    padding: var(--space-5) var(--space-2);
  }
  textarea {
    resize: vertical;
  }
</style>
