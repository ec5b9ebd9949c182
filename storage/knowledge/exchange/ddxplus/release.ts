import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../../../core/errors.ts';
import { readJsonFile } from '../../../json-files.ts';

const value = z.union([z.string(), z.number()]).transform(String);
const fraction = z.number().min(0).max(1);
const listed = z.record(z.string(), z.unknown());

const evidenceSchema = z.object({
  name: z.string(),
  /** The evidence whose "yes" leads to this one. */
  code_question: z.string(),
  question_en: z.string(),
  /** Binary, categorical (one value) or multi-choice. */
  data_type: z.enum(['B', 'C', 'M']),
  default_value: value,
  'possible-values': z.array(value),
  value_meaning: z.record(z.string(), z.object({ en: z.string() })),
});

const conditionSchema = z.object({
  'cond-name-eng': z.string(),
  'icd10-id': z.string(),
  severity: z.number(),
  symptoms: listed,
  antecedents: listed,
});

/** For a binary evidence, its share of the condition's patients. For the others, each value's share. */
const statisticsSchema = z.object({
  prior: fraction,
  findings: z.record(z.string(), z.union([fraction, z.record(z.string(), fraction)])),
});

export type Evidence = z.infer<typeof evidenceSchema>;
export type ReleaseCondition = z.infer<typeof conditionSchema>;
export type Statistics = z.infer<typeof statisticsSchema>;

export interface Release {
  readonly evidences: ReadonlyMap<string, Evidence>;
  readonly conditions: ReadonlyMap<string, ReleaseCondition>;
  /** By condition. The release has no figures of its own; these come from a third file, if it is there. */
  readonly statistics: ReadonlyMap<string, Statistics>;
}

const FILES = {
  evidences: /^release_evidences\.json(\.gz)?$/i,
  conditions: /^release_conditions\.json(\.gz)?$/i,
  statistics: /^ddxplus.*stats.*\.json(\.gz)?$/i,
};

export function isReleaseFile(path: string): boolean {
  return Object.values(FILES).some((name) => name.test(basename(path)));
}

export function readRelease(folder: string): Release {
  const names = readdirSync(folder).sort();
  function read<T>(part: keyof Release, schema: z.ZodType<T>): Map<string, T> {
    const name = names.find((each) => FILES[part].test(each));
    if (!name && part !== 'statistics') {
      throw new InputError(`${folder} has no release_${part}.json; DDXPlus needs both its release files in one folder`);
    }
    const path = name && join(folder, name);
    return new Map(path ? Object.entries(readJsonFile(path, z.record(z.string(), schema))) : []);
  }
  return {
    evidences: read('evidences', evidenceSchema),
    conditions: read('conditions', conditionSchema),
    statistics: read('statistics', statisticsSchema),
  };
}
