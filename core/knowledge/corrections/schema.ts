import { z } from 'zod';
import { conditionSchema, findingSchema } from '../schema.ts';

const { id, name, icd10, urgency, prior, incidence, risks } = conditionSchema.shape;
const fraction = prior.unwrap();

const rateSchema = z.union([
  z.strictObject({ prior: fraction }),
  z.strictObject({ prevalence: incidence.unwrap() }),
  z.strictObject({ incidence: incidence.unwrap() }),
]);

/** Correction files keep these as they are, so a released change never alters its meaning. */
export const changeSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('rate'), condition: id, rate: rateSchema }),
  /** Null takes the link away, as it does the risk factor below. */
  z.strictObject({ type: z.literal('link'), condition: id, finding: id, strength: fraction.nullable() }),
  z.strictObject({ type: z.literal('risk'), condition: id, finding: id, ratio: risks.unwrap().valueType.nullable() }),
  z.strictObject({ type: z.literal('condition-synonym'), condition: id, text: name }),
  /** A wording that says the finding is present ("pyrexial"), or that it is absent ("afebrile"). */
  z.strictObject({ type: z.literal('wording'), finding: id, text: name, means: z.enum(['present', 'absent']) }),
  z.strictObject({ type: z.literal('new-finding'), finding: id, name, kind: findingSchema.shape.kind, leak: fraction }),
  z.strictObject({ type: z.literal('new-condition'), condition: id, name, icd10, urgency, rate: rateSchema }),
  z.strictObject({ type: z.literal('review'), condition: id }),
]);

const signatureSchema = z.strictObject({ author: z.string().max(300), at: z.iso.datetime() });

export const correctionSchema = signatureSchema.extend({
  id: z.uuid(),
  /** A correction goes with every version of the pack of this name. */
  pack: name,
  /** The version in which it was made. */
  version: name,
  change: changeSchema,
  undone: signatureSchema.optional(),
});

export type Rate = z.infer<typeof rateSchema>;
export type Change = z.infer<typeof changeSchema>;
export type Signature = z.infer<typeof signatureSchema>;
export type Correction = z.infer<typeof correctionSchema>;
