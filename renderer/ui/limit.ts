import { tell } from './messages.svelte.ts';

/** For `onbeforeinput`. Unlike `maxlength`, which would cut a paste short in silence, it refuses the whole and says why. */
export function refusePast(limit: number): (event: InputEvent & { currentTarget: HTMLTextAreaElement }) => void {
  return (event) => {
    const { value, selectionStart, selectionEnd } = event.currentTarget;
    const added = event.inputType === 'insertLineBreak' ? 1 : (event.data?.length ?? 0);
    if (added === 0 || value.length - (selectionEnd - selectionStart) + added <= limit) return;
    event.preventDefault();
    tell(`That text was not added: this box holds at most ${limit.toLocaleString('en-GB')} characters.`, true);
  };
}
