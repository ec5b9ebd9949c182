<script lang="ts">
  import Dialog from '../../../ui/dialog.svelte';
  import KnowledgePicker from '../../../ui/knowledge-picker.svelte';
  import { getConsultation } from '../context.ts';

  const { onclose }: { onclose: () => void } = $props();
  const consultation = getConsultation();
</script>

<Dialog title="Why not…?" {onclose}>
  <p class="soft">Name any condition to see where it stands, what speaks against it, and what is left to ask.</p>
  <KnowledgePicker
    of="conditions"
    label="Condition"
    onpick={(condition) => {
      consultation.opened = condition;
      onclose();
    }}
  />
</Dialog>
