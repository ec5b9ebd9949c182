<script lang="ts">
  import Dialog from '../../ui/dialog.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
</script>

<Dialog title="Correct this condition" {onclose}><p>{id}</p></Dialog>
