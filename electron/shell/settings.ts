import Store from 'electron-store';
import { settingsSchema, type Settings } from '../features/shell/contract.ts';

const store = new Store({ name: 'settings', clearInvalidConfig: true });

/** The GP's preferences. They hold nothing about any patient. A stored value that is not valid gives way to its default. */
export const settings = {
  all(): Settings {
    const valid = Object.entries(store.store).filter(
      ([key, value]) => settingsSchema.safeParse({ [key]: value }).success,
    );
    return settingsSchema.parse(Object.fromEntries(valid));
  },
  get<Key extends keyof Settings>(key: Key): Settings[Key] {
    return this.all()[key];
  },
  save(next: Settings): void {
    store.store = next;
  },
};
