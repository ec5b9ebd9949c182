<script lang="ts">
  import Share from '@lucide/svelte/icons/file-output';
  import Menu from '../ui/menu.svelte';
  import { keyLabel } from './keys.ts';
  import { REPORTS } from './reports.ts';

  interface Props {
    disabled?: boolean;
    /** The keys act only on the consultation in hand. */
    showsKeys?: boolean;
    run: (make: (id: string) => Promise<void>) => unknown;
  }

  const { disabled, showsKeys = true, run }: Props = $props();
  const entries = $derived(
    Object.values(REPORTS).map(({ label, keys, make }) => {
      return { label, hint: keys && showsKeys ? keyLabel(keys) : undefined, run: () => run(make) };
    }),
  );
</script>

<Menu icon={Share} label="Reports" {disabled} {entries}><span class="roomy-words">Reports</span></Menu>
