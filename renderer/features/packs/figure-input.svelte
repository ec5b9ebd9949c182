<script lang="ts">
  import { readFigure, showFigure, type Scale } from './figures.ts';

  /** A text box, since a number box drops a decimal comma and would read "0,5" as 5. */
  interface Props {
    label: string;
    value: number | undefined;
    scale: Scale;
    takesFocus?: boolean;
    /** If it gives false, the figure was refused, and the box goes back to `value`. */
    onchange: (value: number) => unknown;
  }

  const { label, value, scale, takesFocus = false, onchange }: Props = $props();

  function check(input: HTMLInputElement): number | undefined {
    const figure = readFigure(input.value, scale);
    input.setCustomValidity(figure === undefined ? `Give a number from ${scale.least} to ${scale.most}.` : '');
    return figure;
  }

  async function commit(input: HTMLInputElement): Promise<void> {
    const figure = check(input);
    if (figure === undefined) input.reportValidity();
    else if (figure !== value && (await onchange(figure)) === false) input.value = showFigure(value, scale);
  }
</script>

<span>
  <input
    class="figure"
    inputmode="decimal"
    autocomplete="off"
    required
    aria-label={label}
    value={showFigure(value, scale)}
    oninput={({ currentTarget }) => check(currentTarget)}
    onchange={({ currentTarget }) => commit(currentTarget)}
    {@attach (input) => void (takesFocus && input.focus())}
  />
  <span class="unit soft" aria-hidden="true">{scale.unit}</span>
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: var(--space-1);
  }
  input {
    width: 76px;
    text-align: end;
  }
  input:user-invalid {
    border-color: var(--danger);
    border-style: dashed;
  }
  .unit {
    width: 12px;
  }
</style>
