<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { Searchable } from '../../../core/knowledge/search.ts';
  import Button from '../../ui/button.svelte';
  import NewCondition from './new-condition.svelte';
  import NewFinding from './new-finding.svelte';

  const { of, isCompact = false }: { of: Searchable; isCompact?: boolean } = $props();
  const label = $derived(of === 'conditions' ? 'Add a condition…' : 'Add a finding…');
  let isAdding = $state(false);
  const onclick = (): boolean => (isAdding = true);
  const onclose = (): boolean => (isAdding = false);
</script>

{#if isCompact}<Button icon={Plus} {label} {onclick} />{:else}<Button icon={Plus} {onclick}>{label}</Button>{/if}

{#if isAdding && of === 'conditions'}<NewCondition {onclose} />{:else if isAdding}<NewFinding {onclose} />{/if}
