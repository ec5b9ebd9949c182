<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Minus from '@lucide/svelte/icons/minus';
  import Plus from '@lucide/svelte/icons/plus';
  import type { StatedFinding } from '../../core/consultation/findings.ts';
  import { formatCourse } from '../../core/wording.ts';

  const { finding }: { finding: StatedFinding } = $props();
  const isPresent = $derived(finding.state === 'present');
  const detail = $derived([finding.value, finding.course && formatCourse(finding.course)].filter(Boolean).join(', '));
</script>

{#if isPresent}<Plus size={12} strokeWidth={2.5} />{:else}<Minus size={12} strokeWidth={2.5} />{/if}
<span>
  {finding.name}{#if detail}<span class="detail">, {detail}</span>{/if}<span class="unseen">: {finding.state}</span>
</span>
{#if isPresent && finding.redFlag}<span class="error" role="img" aria-label="red flag" title="Red flag">
    <Flag size={11} />
  </span>{/if}

<style>
  .detail {
    font-weight: 400;
  }
</style>
