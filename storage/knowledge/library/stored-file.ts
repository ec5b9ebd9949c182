import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import type { z } from 'zod';
import { writeUserFile } from '../../files.ts';
import { readJsonFile } from '../../json-files.ts';

/** A JSON file that Semeion keeps. A change reads it afresh, so a file that cannot be read is never overwritten. */
export class StoredFile<T> {
  readonly #path: string;
  readonly #schema: z.ZodType<T>;
  readonly #empty: T;

  constructor(path: string, schema: z.ZodType<T>, empty: T) {
    this.#path = path;
    this.#schema = schema;
    this.#empty = empty;
  }

  read(): T {
    return existsSync(this.#path) ? readJsonFile(this.#path, this.#schema) : this.#empty;
  }

  update(change: (content: T) => T): void {
    const content = this.#schema.parse(change(this.read()));
    mkdirSync(dirname(this.#path), { recursive: true });
    writeUserFile(this.#path, JSON.stringify(content, null, 2));
  }
}
