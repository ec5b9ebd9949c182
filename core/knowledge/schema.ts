import { z } from 'zod';
import { DURATION_BANDS, FINDING_KINDS, MAX_AGE, RISK_CATEGORIES, SEXES, URGENCIES } from './vocabulary.ts';

// Fields that only the bundled sources must have are optional here, since imported packs lack them.
// docs/knowledge.md gives the meaning of each.

const id = z.string().min(1).max(300);
const text = z.string().trim().min(1).max(1000);
const wordings = z.array(z.union([text, z.number().transform(String)])).optional();
const fraction = z.number().min(0).max(1);
const age = z.number().min(0).max(MAX_AGE);
const perHundredThousand = z.number().positive().max(100_000);

const ageCurve = z
  .record(z.string().regex(/^\d+(\.\d+)?$/, 'expected an age in years'), z.number().min(0))
  .refine((curve) => Object.values(curve).some((value) => value > 0), 'needs a value above 0');
const durations = z
  .partialRecord(z.enum(DURATION_BANDS), z.number().min(0).max(100))
  .refine((bands) => Object.values(bands).some((percent) => percent > 0), 'needs a band above 0');
const threshold = z.union([z.number(), ageCurve]);

const audience = {
  sex: z.enum(SEXES).optional(),
  ages: z
    .tuple([age, age])
    .refine(([from, to]) => from < to, 'the first age must be the lower')
    .optional(),
};

const observable = {
  id,
  name: text,
  ask: text.optional(),
  synonyms: wordings,
  qualifiers: wordings,
  normal: wordings,
  parent: id.optional(),
  ...audience,
  measure: z
    .strictObject({ of: id, above: threshold.optional(), below: threshold.optional() })
    .refine(({ above, below }) => above !== undefined || below !== undefined, 'needs `above` or `below`')
    .optional(),
  site: z.array(id).optional(),
  pathogeny: z.array(id).optional(),
  system: z.array(id).optional(),
};

export const findingSchema = z.strictObject({
  ...observable,
  kind: z.enum(FINDING_KINDS).optional(),
  leak: fraction.optional(),
  share: fraction.optional(),
  groups: z.record(id, text).optional(),
  group: id.optional(),
  redFlag: z.boolean().optional(),
});

export const riskFactorSchema = z.strictObject({
  ...observable,
  category: z.enum(RISK_CATEGORIES),
  frequency: z.number().gt(0).lt(1),
});

export const conditionSchema = z.strictObject({
  id,
  name: text,
  synonyms: wordings,
  icd10: z
    .string()
    .regex(/^[A-Z]\d\d(\.\w{1,4})?$/, 'expected an ICD-10 code such as J18.9')
    .optional(),
  urgency: z.enum(URGENCIES).optional(),
  /** The chance per consultation, for packs that state it outright. */
  prior: fraction.optional(),
  prevalence: perHundredThousand.optional(),
  incidence: perHundredThousand.optional(),
  rarity: z.enum(['common', 'rare']).optional(),
  female: fraction.optional(),
  age: ageCurve.optional(),
  duration: durations.optional(),
  sudden: fraction.optional(),
  episodic: fraction.optional(),
  risks: z.record(id, z.number().min(0.001).max(10_000)).optional(),
  confirm: text.optional(),
  links: z.record(id, fraction),
});

export const measureSchema = z.strictObject({
  id,
  name: text,
  synonyms: wordings,
  unit: z.string(),
  range: z.tuple([z.number(), z.number()]),
  usualUpTo: z.number().optional(),
  otherUnits: z.record(z.string(), z.strictObject({ times: z.number(), plus: z.number().optional() })).optional(),
});

export const alertSchema = z.strictObject({
  id,
  name: text,
  urgency: z.enum(URGENCIES),
  ...audience,
  /** One finding or risk factor of each inner list must be present. */
  needs: z.array(z.array(id).min(1)).min(1),
  /** The first list's finding must have lasted this many days. */
  minDays: z.number().positive().optional(),
  unlessPresent: z.array(id).optional(),
  unlessAbsent: z.array(id).optional(),
});

export const taxonomiesSchema = z.strictObject({
  regions: z.record(id, z.array(id)),
  pathogenies: z.array(id),
  systems: z.array(id),
});

export const aboutSchema = z.strictObject({
  name: text,
  version: text,
  origin: text,
  /** What a reader must know of how far the knowledge can be trusted. */
  notice: text,
});

export const populationSchema = z.strictObject({
  people: ageCurve,
  consultations: z.record(z.enum(SEXES), ageCurve),
  furtherCondition: z.number().gt(0).max(1).optional(),
  duration: durations,
  sudden: fraction,
  episodic: fraction,
});

export const knowledgeSchema = z.strictObject({
  about: aboutSchema,
  population: populationSchema.optional(),
  taxonomies: taxonomiesSchema.optional(),
  conditions: z.array(conditionSchema),
  findings: z.array(findingSchema),
  riskFactors: z.array(riskFactorSchema),
  measures: z.array(measureSchema),
  alerts: z.array(alertSchema),
});

export type AgeCurve = z.infer<typeof ageCurve>;
export type Finding = z.infer<typeof findingSchema>;
export type RiskFactor = z.infer<typeof riskFactorSchema>;
/** Anything that can be asked about. Findings and risk factors share one set of ids. */
export type Observable = Finding | RiskFactor;
export type Condition = z.infer<typeof conditionSchema>;
export type Measure = z.infer<typeof measureSchema>;
export type AlertRule = z.infer<typeof alertSchema>;
export type Taxonomies = z.infer<typeof taxonomiesSchema>;
export type About = z.infer<typeof aboutSchema>;
export type Population = z.infer<typeof populationSchema>;
/** Everything that the sources hold, as written. */
export type Knowledge = z.infer<typeof knowledgeSchema>;
export type Section = 'conditions' | 'findings' | 'riskFactors' | 'measures' | 'alerts';
