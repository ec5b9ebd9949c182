const IS_MAC = navigator.userAgent.includes('Macintosh');

/** For the keys that work while typing. On a Mac, Option with a letter types an accent, so Control stands in. */
export const ANSWER_MODIFIER = IS_MAC ? 'Ctrl' : 'Alt';

/** An accelerator, in Electron's notation, as it is printed on this machine's keys. */
export function keyLabel(accelerator: string): string {
  return accelerator.replace('CmdOrCtrl', IS_MAC ? '⌘' : 'Ctrl');
}

export function isPressed(accelerator: string, event: KeyboardEvent): boolean {
  const parts = accelerator.replace('CmdOrCtrl', IS_MAC ? 'Meta' : 'Ctrl').split('+');
  const held = { Ctrl: event.ctrlKey, Meta: event.metaKey, Alt: event.altKey, Shift: event.shiftKey };
  // Digits go by their place, since some layouts need Shift for them.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
  return (
    key.toLowerCase() === parts.at(-1)?.toLowerCase() &&
    Object.entries(held).every(([modifier, isHeld]) => isHeld === parts.includes(modifier))
  );
}
