import Store from 'electron-store';
import { DEFAULT_WEIGHTS } from '../../core/questions/weights.ts';
import { settingsSchema, type Settings } from '../features/shell/contract.ts';

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  letterhead: '',
  alwaysOnTop: false,
  discreet: false,
  stayOnTopic: 1,
  weights: DEFAULT_WEIGHTS,
};

const store = new Store({ name: 'settings', clearInvalidConfig: true });
// Only what the GP has chosen is stored, so the rest follows the defaults of each release.
const chosen = settingsSchema.partial();
const valid = Object.entries(store.store).filter(([key, value]) => chosen.safeParse({ [key]: value }).success);
let current: Settings = { ...DEFAULT_SETTINGS, ...Object.fromEntries(valid) };

/** The GP's preferences. They hold nothing about any patient. */
export const settings = {
  all: (): Settings => current,
  get: <Key extends keyof Settings>(key: Key): Settings[Key] => current[key],
  /** Takes effect even if it cannot be stored. */
  change(changes: Partial<Settings>): void {
    current = { ...current, ...changes };
    store.set(changes);
  },
};
