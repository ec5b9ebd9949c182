<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { StatedFinding } from '../../../../core/consultation/findings.ts';
  import { arrowKeys, keepFocus, plainKey } from '../../../ui/arrows.ts';
  import FindingLabel from '../../../ui/finding-label.svelte';
  import { getConsultation } from '../context.ts';

  const { stated }: { stated: readonly StatedFinding[] } = $props();
  const consultation = getConsultation();

  // A flipped finding keeps its place, and so stays under the pointer or the focus.
  let order: string[] = [];
  const findings = $derived.by(() => {
    const byId = new Map(stated.map((finding) => [finding.id, finding]));
    order = [...new Set([...order.filter((id) => byId.has(id)), ...byId.keys()])];
    return order.flatMap((id) => byId.get(id) ?? []);
  });

  const remove = (id: string): Promise<void> => consultation.send({ type: 'remove', id });

  /** A new chip is scrolled into view within the findings, and no further. */
  function reveal(chip: HTMLElement): void {
    requestAnimationFrame(() => {
      const pane = chip.offsetParent;
      if (pane) pane.scrollTop = Math.max(pane.scrollTop, chip.offsetTop + chip.offsetHeight - pane.clientHeight);
    });
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }, id: string): void {
    if (!['delete', 'backspace'].includes(plainKey(event) ?? '')) return;
    const chip = event.currentTarget.parentElement;
    const neighbour = chip?.nextElementSibling ?? chip?.previousElementSibling;
    event.preventDefault();
    (neighbour?.querySelector('button') ?? document.getElementById('note'))?.focus();
    void remove(id);
  }
</script>

<ul id="findings" class="chips" aria-label="Findings" {@attach arrowKeys}>
  {#each findings as finding, index (finding.id)}
    {const opposite = $derived(finding.state === 'present' ? 'absent' : 'present')}
    <li class={['chip', finding.state]} {@attach reveal}>
      <button
        data-stop
        class="flip"
        tabindex={index === 0 ? 0 : -1}
        title="Mark as {opposite} (Space)"
        onmousedown={keepFocus}
        onclick={() => consultation.state(finding.id, opposite)}
        onkeydown={(event) => onkeydown(event, finding.id)}
      >
        <FindingLabel {finding} />
      </button>
      <button
        class="remove"
        tabindex="-1"
        aria-label="Remove {finding.name}"
        title="Remove (Delete)"
        onmousedown={keepFocus}
        onclick={() => remove(finding.id)}
      >
        <X size={12} />
      </button>
    </li>
  {/each}
</ul>

<style>
  ul:empty {
    display: none;
  }
  li {
    gap: 0;
    padding: 0;
  }
  button {
    display: flex;
    align-items: center;
    min-height: 24px;
    border-radius: var(--radius);
  }
  .flip {
    gap: var(--space-1);
    padding-left: 6px;
  }
  .remove {
    flex: none;
    justify-content: center;
    width: 24px;
    opacity: 0.55;
  }
  .remove:hover {
    opacity: 1;
  }
  li:has(.flip:focus-visible) {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .flip:focus-visible {
    outline: 0;
  }
</style>
