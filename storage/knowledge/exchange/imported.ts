import { basename } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import type { About, Knowledge } from '../../../core/knowledge/schema.ts';

/** Something that an import supplied or passed over, with everything to which it applied. */
export interface Note {
  readonly text: string;
  readonly items: readonly string[];
}

export interface Imported {
  /** The kind of file, for people. */
  readonly format: string;
  readonly knowledge: Knowledge;
  readonly notes: readonly Note[];
}

export type Progress = (step: string) => void;

const MAX_LISTED_PROBLEMS = 1000;

/** Gathers all that is wrong with a file, and every default, so that they can be shown at once. */
export class ImportLog {
  readonly path: string;
  readonly #problems: string[] = [];
  readonly #notes = new Map<string, string[]>();

  constructor(path: string) {
    this.path = path;
  }

  problem(place: string, cause: string): undefined {
    if (this.#problems.push(`${place}: ${cause}`) === MAX_LISTED_PROBLEMS) this.stopIfFaulty();
  }

  note(text: string, item: string): void {
    if (!this.#notes.get(text)?.push(item)) this.#notes.set(text, [item]);
  }

  get notes(): Note[] {
    return Array.from(this.#notes, ([text, items]) => ({ text, items }));
  }

  stopIfFaulty(): void {
    const { length } = this.#problems;
    if (length === 0) return;
    const count = `${length}${length === MAX_LISTED_PROBLEMS ? ' or more' : ''} faults`;
    throw new InputError(
      length === 1
        ? `${this.path}, ${this.#problems[0]}`
        : [`${this.path} has ${count}:`, ...this.#problems].join('\n'),
    );
  }
}

/** Knowledge that has only conditions and findings, named after its file unless it says otherwise. */
export function plainKnowledge(
  path: string,
  entries: Pick<Knowledge, 'conditions' | 'findings'>,
  about: Partial<About> = {},
): Knowledge {
  const file = basename(path);
  return {
    about: {
      name: file.replace(/(?<=\S)(\.\w+)?(\.gz)?$/i, ''),
      version: '1',
      origin: `Imported from ${file}`,
      notice: 'The knowledge was imported, and Semeion has not checked it clinically.',
      ...about,
    },
    ...entries,
    riskFactors: [],
    measures: [],
    alerts: [],
  };
}
