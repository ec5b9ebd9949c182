import { z } from 'zod';
import { correctionSchema, type Correction } from '../../../core/knowledge/corrections/schema.ts';

const MAX_CORRECTIONS = 20_000;

/** The store, and also the file that goes to colleagues. */
export const correctionsFileSchema = z.object({
  semeionCorrections: z.literal(1, 'this is not a file of corrections that this version of Semeion can read'),
  corrections: z.array(correctionSchema).max(MAX_CORRECTIONS),
});

export type CorrectionsFile = z.infer<typeof correctionsFileSchema>;

export function correctionsFile(corrections: Correction[]): CorrectionsFile {
  return { semeionCorrections: 1, corrections };
}
