import type { Explanation, Named } from '../../../../core/consultation/assessment.ts';
import { api } from '../../../api.ts';
import type { Consultation } from '../../../state/consultation.svelte.ts';
import { fetched } from '../../../ui/fetched.svelte.ts';

/** The conditions' explanations, kept in step with the case. */
export function explained(
  consultation: Consultation,
  conditions: () => readonly Named[],
): { readonly value?: (Explanation | null)[]; readonly isStale: boolean } {
  return fetched(() => {
    const { id, revision } = consultation;
    if (!id || revision === undefined) return undefined;
    return Promise.all(conditions().map((condition) => api.consultation.explain({ id, condition: condition.id })));
  });
}
