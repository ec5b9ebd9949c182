<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: readonly { value: Value; label: string }[];
    value: Value | null;
    onchange: (value: Value) => void;
  }

  const { label, options, value, onchange }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.label)}
    <button type="button" aria-pressed={option.value === value} onclick={() => onchange(option.value)}>
      {option.label}
    </button>
  {/each}
</div>

<style>
  div {
    display: inline-flex;
    flex: none;
    width: fit-content;
    padding: 2px;
    border-radius: calc(var(--radius) + 1px);
    background: var(--sunken);
  }
  button {
    height: 26px;
    padding: 0 9px;
    border: 1px solid transparent;
    border-radius: calc(var(--radius) - 1px);
    color: var(--text-soft);
    font-size: var(--text-s);
    font-weight: 500;
    white-space: nowrap;
  }
  button:hover {
    color: var(--text);
  }
  button[aria-pressed='true'] {
    border-color: var(--line-strong);
    background: var(--surface);
    color: var(--text);
  }
</style>
