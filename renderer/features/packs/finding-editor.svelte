<script lang="ts">
  import Dialog from '../../ui/dialog.svelte';

  const { id, onclose }: { id: string; onclose: () => void } = $props();
</script>

<Dialog title="Correct this finding" {onclose}><p>{id}</p></Dialog>
