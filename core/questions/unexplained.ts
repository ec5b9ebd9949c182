import type { Named } from '../consultation/assessment.ts';
import { familyOf } from '../knowledge/family.ts';
import type { Situation } from './situation.ts';
import { named } from './nodes.ts';

/** The present complaints that none of the listed conditions can cause. */
export function unexplainedBy({ model, problem }: Situation, listed: readonly number[]): Named[] {
  return problem.present
    .flatMap(({ id }) => model.findings.get(id) ?? [])
    .filter((complaint) => {
      const family = familyOf(model, complaint);
      const strengths = family.strengths(complaint);
      return !family.conditions.some((condition, slot) => strengths[slot] > 0 && listed.includes(condition));
    })
    .map(named);
}
