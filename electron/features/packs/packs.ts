import { join } from 'node:path';
import { app, dialog } from 'electron';
import type { Signature } from '../../../core/knowledge/corrections/schema.ts';
import type { Model } from '../../../core/knowledge/model.ts';
import { BUNDLED_PACK } from '../../../storage/knowledge/bundled.ts';
import { Library, orElse } from '../../../storage/knowledge/library/library.ts';
import { EMPTY_SHELF } from '../../../storage/knowledge/library/shelf.ts';
import { summarise } from '../../../storage/knowledge/library/summary.ts';
import type { Handlers } from '../../ipc/define.ts';
import type { Host } from '../../shell/host.ts';
import type { Vault } from '../vault/vault.ts';
import type { packsContract } from './contract.ts';
import { transfers } from './transfers.ts';

export interface CurrentKnowledge {
  /** With the local corrections applied. A change gives a new model; it never alters this one. */
  readonly model: Model;
  /** The pack's own. The model's version says how many corrections lie over it. */
  readonly checksum: string;
}

export interface Packs {
  readonly handlers: Handlers<typeof packsContract>;
  /** Loads on the first call. */
  current(): CurrentKnowledge;
  /** The listener runs after `current` has changed. */
  onChange(listener: () => void): void;
}

export function createPacks(host: Host, vault: Vault): Packs {
  const prescribed = vault.policy().knowledgePack;
  const library = new Library({
    folder: join(app.getPath('userData'), 'knowledge'),
    bundled: BUNDLED_PACK,
    prescribed,
  });
  const listeners: (() => void)[] = [host.notify.packs.onChange];
  const signature = (): Signature => ({ author: vault.author(), at: new Date().toISOString() });
  let loaded: CurrentKnowledge | undefined;

  function current(): CurrentKnowledge {
    if (loaded) return loaded;
    const { model, pack, problems } = library.inUse;
    // The GP must not go on unaware that the knowledge is not what they chose.
    if (problems.length > 0)
      void dialog.showMessageBox(host.window, { type: 'warning', message: problems.join('\n\n') });
    return (loaded = { model, checksum: pack.checksum });
  }

  function changed(): void {
    loaded = undefined;
    for (const listener of listeners) listener();
  }

  return {
    handlers: {
      ...transfers(host, library, changed),
      about: () => current().model.knowledge.about,
      status: () => ({
        ...orElse(
          () => library.shelf.contents(),
          () => EMPTY_SHELF,
        ),
        inUse: { ...summarise(current().model.knowledge), gaps: summarise(library.inUse.pack.knowledge).gaps },
        checksum: current().checksum,
        isPrescribed: prescribed !== undefined,
        problems: library.inUse.problems,
      }),
      use(choice) {
        library.use(choice);
        changed();
      },
      remove(id) {
        library.shelf.remove(id);
        host.notify.packs.onChange();
      },
      corrections: () => library.inUse.outcomes,
      correct(change) {
        library.correct(change, signature());
        changed();
      },
      setUndone({ id, isUndone }) {
        library.setUndone(id, isUndone ? signature() : undefined);
        changed();
      },
    },
    current,
    onChange: (listener) => void listeners.push(listener),
  };
}
