import { z } from 'zod';
import { MAX_AGE, SEXES } from '../core/knowledge/vocabulary.ts';
import { parseAge, parseSex } from './patient-options.ts';

/** Lets a field be written as people write it ("F", "24"), and leaves anything else for the schema to refuse. */
function lenient<T extends z.ZodType>(parse: (text: string) => unknown, schema: T): z.ZodPreprocess<T> {
  return z.preprocess(
    (value) => (typeof value !== 'string' ? (value ?? null) : value.trim() ? (parse(value) ?? value) : null),
    schema,
  );
}

export const caseSchema = z.object({
  id: z.union([z.string(), z.number()]),
  age: lenient(parseAge, z.number().min(0).max(MAX_AGE).nullable()).default(null),
  sex: lenient(parseSex, z.enum(SEXES).nullable()).default(null),
  text: z.string(),
});
