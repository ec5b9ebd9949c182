<script lang="ts">
  import { api } from '../../api.ts';
  import Section from '../../ui/section.svelte';
</script>

<Section title="Knowledge">
  {#await api.packs.about() then { name, version, notice }}
    <p>{name} {version}</p>
    <p class="soft">{notice}</p>
  {/await}
</Section>
