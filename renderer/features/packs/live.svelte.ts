import type { Change } from '../../../core/knowledge/corrections/schema.ts';
import { api } from '../../api.ts';
import { fetched } from '../../ui/fetched.svelte.ts';
import { messageOf } from '../../ui/messages.svelte.ts';

/** Follows the answer to a request, asking again whenever the knowledge changes. */
export function live<T>(request: () => Promise<T>): { readonly value?: T } {
  let changes = $state(0);
  $effect(() => api.packs.onChange(() => changes++));
  return fetched(() => {
    void changes;
    return request();
  });
}

/** Makes a dialog's changes, and keeps the reason why the last was refused. */
export class Corrector {
  error = $state('');

  async apply(change: Change): Promise<boolean> {
    try {
      await api.packs.correct(change);
      this.error = '';
    } catch (cause) {
      this.error = messageOf(cause);
    }
    return this.error === '';
  }
}
