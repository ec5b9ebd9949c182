import { z } from 'zod';
import { MAX_AGE, SEXES } from '../knowledge/vocabulary.ts';
import { MAX_NOTE_LENGTH } from '../notes/reading.ts';

const MAX_TEXT_LENGTH = 20_000;
const MAX_ANSWERS_AT_ONCE = 1000;

const id = z.string().min(1).max(400);
const line = z.string().max(300);
const text = z.string().max(MAX_TEXT_LENGTH);

const diagnosisSchema = z.strictObject({ id: id.optional(), name: line, icd10: z.string().max(10).optional() });
/** The GP's own diagnosis. It has an id if it was picked from the knowledge. */
export type Diagnosis = z.infer<typeof diagnosisSchema>;

/** Records keep these as they are, so a released event never changes its meaning. */
export const eventSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('age'), age: z.number().min(0).max(MAX_AGE).nullable() }),
  z.strictObject({ type: z.literal('sex'), sex: z.enum(SEXES).nullable() }),
  z.strictObject({ type: z.literal('patient-name'), text: line }),
  z.strictObject({ type: z.literal('note'), text: z.string().max(MAX_NOTE_LENGTH) }),
  z.strictObject({
    type: z.literal('answer'),
    answers: z.array(z.strictObject({ id, state: z.enum(['present', 'absent', 'unknown']) })).max(MAX_ANSWERS_AT_ONCE),
    course: z
      .strictObject({
        finding: id,
        days: z.number().positive().optional(),
        sudden: z.boolean().optional(),
        episodic: z.boolean().optional(),
      })
      .optional(),
  }),
  /** Takes a finding out of the evidence, whether it was answered or read from the note. */
  z.strictObject({ type: z.literal('remove'), id }),
  z.strictObject({ type: z.literal('skip'), question: id }),
  z.strictObject({ type: z.literal('mark'), condition: id, mark: z.enum(['pinned', 'dismissed']).nullable() }),
  z.strictObject({ type: z.literal('focus'), conditions: z.array(id).max(2) }),
  z.strictObject({ type: z.literal('diagnosis'), diagnosis: diagnosisSchema.nullable() }),
  z.strictObject({ type: z.literal('plan'), text }),
  z.strictObject({ type: z.literal('safety-net'), text }),
  z.strictObject({ type: z.literal('undo') }),
  z.strictObject({ type: z.literal('redo') }),
]);

export type ConsultationEvent = z.infer<typeof eventSchema>;
