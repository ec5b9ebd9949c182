import type { Settings } from '../../electron/features/shell/contract.ts';
import { api } from '../api.ts';
import { attempt } from '../ui/messages.svelte.ts';

export const settings: Settings = $state(await api.shell.settings());

export function changeSettings(changes: Partial<Settings>): void {
  Object.assign(settings, changes);
  void attempt(api.shell.changeSettings($state.snapshot(changes)));
}
