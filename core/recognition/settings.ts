import { z } from 'zod';

export const THESIS_SYSTEMS = ['morris', 'morris-hidden', 'brn', 'sdrn', 'rrn', 'dlirrn', 'next-findings'] as const;
export const SYSTEMS = ['shared-cell', ...THESIS_SYSTEMS] as const;

/** With seed 1, this makes the shipped weights. */
export const SHIPPED_TRAINING = { steps: 16_000, examples: 16_000 };

export type ThesisSystem = (typeof THESIS_SYSTEMS)[number];

export const thesisSettingsSchema = z.object({
  system: z.enum(THESIS_SYSTEMS),
  cell: z.enum(['lstm', 'gru']).default('lstm'),
  padding: z.enum(['post', 'pre']).default('post'),
  sharpen: z.boolean().default(false),
  complaintFirst: z.boolean().default(false),
  /** Conditions in each sampled patient, as in BRN1 and BRN3; else 1 to 5. */
  conditions: z.int().positive().optional(),
  /** Units in each hidden layer, in place of the thesis's number. */
  units: z.int().positive().optional(),
});

export type ThesisSettings = z.infer<typeof thesisSettingsSchema>;
