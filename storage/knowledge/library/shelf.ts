import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../core/errors.ts';
import { aboutSchema, type About } from '../../../core/knowledge/schema.ts';
import { StoredFile } from './stored-file.ts';

const installedSchema = z.object({ id: z.uuid(), about: aboutSchema, checksum: z.string() });
export type Installed = z.infer<typeof installedSchema>;

/** Null stands for the bundled pack, so that the choice outlasts an upgrade of Semeion. */
const choiceSchema = z.uuid().nullable();
export type Choice = z.infer<typeof choiceSchema>;

const contentsSchema = z.object({
  current: choiceSchema,
  previous: choiceSchema.optional(),
  packs: z.array(installedSchema),
});
export type ShelfContents = z.infer<typeof contentsSchema>;

export const EMPTY_SHELF: ShelfContents = { current: null, packs: [] };

/** The installed packs, and which of them is in use. */
export class Shelf {
  readonly #folder: string;
  readonly #index: StoredFile<ShelfContents>;

  constructor(folder: string) {
    this.#folder = folder;
    this.#index = new StoredFile(join(folder, 'packs.json'), contentsSchema, EMPTY_SHELF);
  }

  contents(): ShelfContents {
    return this.#index.read();
  }

  pathOf(id: string): string {
    return join(this.#folder, `${id}.sqlite`);
  }

  /** `write` makes the pack's file and gives its checksum. The same pack installed again takes its own place. */
  async install(about: About, write: (path: string) => string | Promise<string>): Promise<string> {
    const id = crypto.randomUUID();
    mkdirSync(this.#folder, { recursive: true });
    const checksum = await write(this.pathOf(id));
    const twin = this.contents().packs.find((pack) => pack.checksum === checksum);
    if (twin) renameSync(this.pathOf(id), this.pathOf(twin.id));
    else this.#index.update((shelf) => ({ ...shelf, packs: [...shelf.packs, { id, about, checksum }] }));
    return twin?.id ?? id;
  }

  choose(current: Choice): void {
    this.#index.update((shelf) => (current === shelf.current ? shelf : { ...shelf, current, previous: shelf.current }));
  }

  remove(id: string): void {
    this.#index.update(({ current, previous, packs }) => {
      if (id === current) throw new InputError('Switch to another pack before removing this one');
      return {
        current,
        previous: previous === id ? undefined : previous,
        packs: packs.filter((pack) => pack.id !== id),
      };
    });
    rmSync(this.pathOf(id), { force: true });
  }
}
