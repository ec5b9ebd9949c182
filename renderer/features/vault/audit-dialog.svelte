<script lang="ts">
  import type { AuditLine } from '../../../electron/features/vault/contract.ts';
  import { api } from '../../api.ts';
  import Dialog from '../../ui/dialog.svelte';
  import { attempt } from '../../ui/messages.svelte.ts';
  import { formatWhen } from '../../ui/time.ts';

  const ACTIONS: Record<AuditLine['action'], string> = {
    amended: 'Changed a finished consultation',
    deleted: 'Deleted a consultation',
    expired: 'Erased an old consultation',
    restored: 'Restored a backup',
    exported: 'Exported everything',
    'passphrase-changed': 'Changed the passphrase',
  };

  const { onclose }: { onclose: () => void } = $props();
  let lines = $state.raw<AuditLine[]>();

  void attempt(api.vault.audit()).then((latest) => (lines = latest));
</script>

<Dialog title="Audit log" wide {onclose}>
  {#if lines?.length}
    <table>
      <thead><tr><th>When</th><th>Who</th><th>What</th></tr></thead>
      <tbody>
        {#each lines as line (line)}
          <tr>
            <td class="figure">{formatWhen(line.at)}</td>
            <td>{line.who}</td>
            <td>
              {ACTIONS[line.action]} <span class="soft">{line.patientName || line.consultation?.slice(0, 8)}</span>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="small soft">The latest entries. An export holds them all.</p>
  {:else if lines}
    <p class="soft">Nothing yet. Deletions, and changes to finished consultations, will be listed here.</p>
  {/if}
</Dialog>
