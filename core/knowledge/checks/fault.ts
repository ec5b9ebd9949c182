import type { Knowledge } from '../schema.ts';

/** A section, then an entry's id, then the fields within it: ['conditions', 'gout', 'links', 'fever']. */
export type KnowledgePath = readonly [keyof Knowledge, ...(string | number)[]];

export interface Fault {
  readonly path: KnowledgePath;
  readonly message: string;
}
