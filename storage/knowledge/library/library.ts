import { join } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { applyCorrections, type Outcome } from '../../../core/knowledge/corrections/apply.ts';
import type { Change, Correction, Signature } from '../../../core/knowledge/corrections/schema.ts';
import { checkWording } from '../../../core/knowledge/corrections/wording-check.ts';
import { buildModel, type Model } from '../../../core/knowledge/model.ts';
import { writeUserFile } from '../../files.ts';
import { readJsonFile } from '../../json-files.ts';
import { readPack, type Pack } from '../pack.ts';
import { correctionsFile, correctionsFileSchema, type CorrectionsFile } from './corrections-file.ts';
import { Shelf, type Choice } from './shelf.ts';
import { StoredFile } from './stored-file.ts';

export interface Places {
  /** For the installed packs and the corrections. */
  readonly folder: string;
  readonly bundled: string;
  /** A pack that the clinic's policy prescribes. */
  readonly prescribed?: string;
}

/** A pack with its corrections. A change gives a new one; it never alters this. */
export interface InUse {
  readonly pack: Pack;
  readonly model: Model;
  readonly outcomes: readonly Outcome[];
  /** What could not be read, and what Semeion uses instead. */
  readonly problems: readonly string[];
}

/** The knowledge on this computer: the packs, the one in use, and the corrections laid over it. */
export class Library {
  readonly shelf: Shelf;
  readonly #places: Places;
  readonly #corrections: StoredFile<CorrectionsFile>;
  #inUse?: InUse;

  constructor(places: Places) {
    this.#places = places;
    this.shelf = new Shelf(places.folder);
    this.#corrections = new StoredFile(
      join(places.folder, 'corrections.json'),
      correctionsFileSchema,
      correctionsFile([]),
    );
  }

  /** A pack that is gone or damaged gives way to the bundled one, so that the clinic can go on working. */
  get inUse(): InUse {
    if (this.#inUse) return this.#inUse;
    const problems: string[] = [];
    const pack = orElse(
      () => readPack(this.#places.prescribed ?? this.#pathOf(this.shelf.contents().current)),
      (cause) => (problems.push(`${cause}. The bundled knowledge is in use instead.`), readPack(this.#places.bundled)),
    );
    return (this.#inUse = this.#overlay(pack, problems));
  }

  use(choice: Choice): void {
    if (this.#places.prescribed) throw new InputError("Your clinic's policy sets the knowledge pack");
    const pack = readPack(this.#pathOf(choice));
    this.shelf.choose(choice);
    this.#inUse = this.#overlay(pack, []);
  }

  /** Refuses a change that does not fit, with the reason. */
  correct(change: Change, signature: Signature): void {
    const { pack, model } = this.inUse;
    const { name, version } = pack.knowledge.about;
    const correction = { id: crypto.randomUUID(), pack: name, version, ...signature, change };
    const trial = applyCorrections(model.knowledge, [correction]);
    const [{ problem }] = trial.outcomes;
    if (problem) throw new InputError(problem);
    checkWording(model, buildModel(trial.knowledge), change);
    this.#update((corrections) => [...corrections, correction]);
  }

  /** An undone correction stays on the list. With no signature, it is put back in force. */
  setUndone(id: string, undone: Signature | undefined): void {
    this.#update((corrections) => corrections.map((each) => (each.id === id ? { ...each, undone } : each)));
  }

  exportCorrections(path: string): void {
    const inForce = this.#correctionsOf(this.inUse.pack).filter(({ undone }) => !undone);
    writeUserFile(path, JSON.stringify(correctionsFile(inForce), null, 2));
  }

  /** What a colleague's file would add, with what each correction would do. Nothing changes yet. */
  previewCorrections(path: string): readonly Outcome[] {
    const { knowledge } = this.inUse.model;
    const { corrections } = readJsonFile(path, correctionsFileSchema);
    const foreign = corrections.find(({ pack }) => pack !== knowledge.about.name);
    if (foreign) throw new InputError(`${path} has corrections to the pack "${foreign.pack}". Switch to it first.`);
    return applyCorrections(knowledge, unknownOf(corrections, this.#corrections.read().corrections)).outcomes;
  }

  adoptCorrections(offered: readonly Correction[]): void {
    const bare = offered.map(({ id, pack, version, author, at, change, undone }) => ({
      id,
      pack,
      version,
      author,
      at,
      change,
      undone,
    }));
    this.#update((corrections) => [...corrections, ...unknownOf(bare, corrections)]);
  }

  #pathOf(choice: Choice): string {
    return choice === null ? this.#places.bundled : this.shelf.pathOf(choice);
  }

  #correctionsOf({ knowledge }: Pack): Correction[] {
    return this.#corrections.read().corrections.filter(({ pack }) => pack === knowledge.about.name);
  }

  #update(change: (corrections: Correction[]) => Correction[]): void {
    const { pack, problems } = this.inUse;
    this.#corrections.update(({ corrections }) => correctionsFile(change(corrections)));
    this.#inUse = this.#overlay(pack, [...problems]);
  }

  #overlay(pack: Pack, problems: string[]): InUse {
    const corrections = orElse(
      () => this.#correctionsOf(pack),
      (cause) => (problems.push(`${cause}. The local corrections are not in force.`), []),
    );
    const { knowledge, outcomes } = applyCorrections(pack.knowledge, corrections);
    return { pack, model: buildModel(knowledge), outcomes, problems };
  }
}

/** Each once, and none that is already known, even if it was undone here. */
function unknownOf(offered: readonly Correction[], known: readonly Correction[]): Correction[] {
  const seen = new Set(known.map(({ id }) => id));
  return offered.filter(({ id }) => !seen.has(id) && seen.add(id));
}

export function orElse<T>(read: () => T, fallback: (cause: string) => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return fallback(error.message);
  }
}
