<script lang="ts">
  import Dialog from '../ui/dialog.svelte';
  import { COMMANDS } from './commands.ts';
  import { ANSWER_MODIFIER, keyLabel } from './keys.ts';

  const { onclose }: { onclose: () => void } = $props();

  type Line = readonly [label: string, ...keys: string[]];

  function listed(...menus: string[]): Line[] {
    return Object.values(COMMANDS)
      .filter(({ menu, keys }) => menus.includes(menu) && keys.length > 0)
      .map(({ label, keys }) => [label, keyLabel(keys[0])]);
  }

  const groups: Record<string, Line[]> = {
    Consultation: listed('Consultation', 'Edit'),
    Questions: [
      ['Between the note and the questions', 'Esc'],
      ['Yes, no, unknown', 'Y', 'N', 'U'],
      ['One of several answers', '1', '2', '3'],
      ['That answer, and more to come', 'Shift+1'],
      ['Another question', '↑', '↓'],
      ['The same, while typing', `${ANSWER_MODIFIER}+key`],
    ],
    'On a finding': [
      ['Flip between present and absent', 'Space'],
      ['Remove', 'Delete'],
    ],
    'On a condition': [
      ['Show why', 'Enter'],
      ['Pin, dismiss', 'P', 'Delete'],
      ['Ask about it, compare it', 'A', 'C'],
      ['Make it your diagnosis', 'D'],
    ],
    'Moving about': listed('Findings'),
    Window: listed('View', 'Help'),
  };
</script>

<Dialog title="Keyboard shortcuts" wide {onclose}>
  <div class="groups">
    {#each Object.entries(groups) as [title, lines] (title)}
      <section>
        <h3 class="caption">{title}</h3>
        <dl>
          {#each lines as [label, ...keys] (label)}
            <div>
              <dt>{label}</dt>
              <dd>
                {#each keys as key (key)}<kbd>{key}</kbd>{/each}
              </dd>
            </div>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  .groups {
    columns: 320px;
    column-gap: 40px;
  }
  section {
    padding-bottom: var(--space-4);
    break-inside: avoid;
  }
  dl div,
  dd {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-1);
  }
  dl div {
    padding: 3px 0;
    border-bottom: 1px solid var(--line);
  }
</style>
