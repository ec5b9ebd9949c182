const STEPS: Partial<Record<string, number>> = { ArrowUp: -1, ArrowLeft: -1, ArrowDown: 1, ArrowRight: 1 };

/** Lets the arrow keys move the focus among an element's `[data-stop]` descendants. */
export function arrowKeys(group: HTMLElement): () => void {
  function onkeydown(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
    const stops = [...group.querySelectorAll<HTMLElement>('[data-stop]')];
    const at = stops.findIndex((stop) => stop.contains(document.activeElement));
    if (at < 0) return;
    stops[at + step]?.focus();
    event.preventDefault();
  }
  group.addEventListener('keydown', onkeydown);
  return () => group.removeEventListener('keydown', onkeydown);
}

/** The key, in lower case, if it was pressed once and by itself. */
export function plainKey(event: KeyboardEvent): string | undefined {
  return event.repeat || event.altKey || event.ctrlKey || event.metaKey ? undefined : event.key.toLowerCase();
}

/** For `onmousedown`: a click leaves the caret in the note, so that typing can go on. */
export function keepFocus(event: MouseEvent): void {
  event.preventDefault();
}
