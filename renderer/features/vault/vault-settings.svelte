<script lang="ts">
  import { api } from '../../api.ts';
  import Button from '../../ui/button.svelte';
  import { attempt } from '../../ui/messages.svelte.ts';
  import Section from '../../ui/section.svelte';
</script>

<Section title="Records">
  <div class="row"><Button onclick={() => attempt(api.vault.lock())}>Lock now</Button></div>
</Section>
