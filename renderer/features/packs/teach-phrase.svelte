<script lang="ts">
  import Dialog from '../../ui/dialog.svelte';

  const { phrase, onclose }: { phrase: string; onclose: () => void } = $props();
</script>

<Dialog title="Teach this phrase" {onclose}><p>{phrase}</p></Dialog>
