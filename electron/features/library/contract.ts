import { z } from 'zod';
import type { Named } from '../../../core/consultation/assessment.ts';
import type { Condition, Observable } from '../../../core/knowledge/schema.ts';
import type { Hit } from '../../../core/knowledge/search.ts';
import { call, notice } from '../../ipc/define.ts';

/** A link's strength, or a risk factor's multiple of the odds. */
export interface Weighted extends Named {
  readonly weight: number;
}

export interface ConditionPage {
  readonly condition: Condition;
  readonly findings: readonly Weighted[];
  readonly risks: readonly Weighted[];
}

export interface FindingPage {
  readonly finding: Observable;
  readonly parent: Named | null;
  readonly details: readonly Named[];
  readonly conditions: readonly Weighted[];
}

const entry = z.strictObject({ id: z.string().max(400) });

export const libraryContract = {
  search: call(
    z.strictObject({
      of: z.enum(['conditions', 'findings']),
      text: z.string().max(300),
      limit: z.int().min(1).max(100_000).default(8),
    }),
  ).returns<Hit[]>(),
  /** These two give null for an id that the knowledge lacks. */
  condition: call(entry).returns<ConditionPage | null>(),
  finding: call(entry).returns<FindingPage | null>(),
  onChange: notice<undefined>(),
};
