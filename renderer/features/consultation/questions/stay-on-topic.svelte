<script lang="ts">
  import { changeSettings, settings } from '../../../state/settings.svelte.ts';
</script>

<label class="small soft" title="From the most telling question on any topic, to finishing one topic before the next">
  Stay on topic
  <input
    type="range"
    min="0"
    max="3"
    step="0.5"
    value={settings.stayOnTopic}
    aria-valuetext={settings.stayOnTopic === 0 ? 'off' : `${settings.stayOnTopic} times the weights`}
    oninput={({ currentTarget }) => changeSettings({ stayOnTopic: currentTarget.valueAsNumber })}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  input {
    width: 72px;
  }
</style>
