import { z } from 'zod';
import type { Outcome } from '../../../core/knowledge/corrections/apply.ts';
import { changeSchema } from '../../../core/knowledge/corrections/schema.ts';
import { aboutSchema, type About } from '../../../core/knowledge/schema.ts';
import type { Note } from '../../../storage/knowledge/exchange/imported.ts';
import type { ShelfContents } from '../../../storage/knowledge/library/shelf.ts';
import type { Summary } from '../../../storage/knowledge/library/summary.ts';
import { call, notice } from '../../ipc/define.ts';

export interface PacksStatus extends ShelfContents {
  /** With the corrections. */
  readonly inUse: Summary;
  readonly checksum: string;
  readonly isPrescribed: boolean;
  readonly problems: readonly string[];
}

export interface Preview extends Summary {
  readonly format: string;
  readonly notes: readonly Note[];
}

/** Calls that open a native dialog give null if the GP cancels it. */
export const packsContract = {
  about: call(z.void()).returns<About>(),
  status: call(z.void()).returns<PacksStatus>(),
  /** Asks for a file and reads it. Nothing changes until `install`. */
  previewImport: call(z.void()).returns<Preview | null>(),
  cancelImport: call(z.void()),
  install: call(aboutSchema.pick({ name: true, version: true })),
  /** Null is the bundled pack. */
  use: call(z.uuid().nullable()),
  remove: call(z.uuid()),
  export: call(z.enum(['xlsx', 'csv', 'json'])).returns<string | null>(),
  onProgress: notice<string>(),

  /** Oldest first. */
  corrections: call(z.void()).returns<readonly Outcome[]>(),
  correct: call(changeSchema),
  setUndone: call(z.strictObject({ id: z.uuid(), isUndone: z.boolean() })),
  exportCorrections: call(z.void()).returns<string | null>(),
  /** Nothing changes until `adoptCorrections`. */
  previewCorrections: call(z.void()).returns<readonly Outcome[] | null>(),
  adoptCorrections: call(z.void()),

  onChange: notice<undefined>(),
};
