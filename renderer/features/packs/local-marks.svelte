<script lang="ts">
  import { api } from '../../api.ts';
  import { formatWhen } from '../../ui/time.ts';
  import { live } from './live.svelte.ts';

  /** Who has reviewed or corrected a condition here. */
  const { id }: { id: string } = $props();
  const corrections = live(() => api.packs.corrections());
  const own = $derived(
    corrections.value?.filter(
      ({ change, undone, problem }) => 'condition' in change && change.condition === id && !undone && !problem,
    ) ?? [],
  );
  const review = $derived(own.findLast(({ change }) => change.type === 'review'));
  const correctors = $derived(new Set(own.flatMap(({ change, author }) => (change.type === 'review' ? [] : author))));
</script>

{#if own.length > 0}
  <p class="small soft">
    {#if review}Reviewed by {review.author}, {formatWhen(review.at)}, in version {review.version}.{/if}
    {#if correctors.size > 0}Corrected by {[...correctors].join(', ')}.{/if}
  </p>
{/if}
