import type { ConsultationEvent } from '../../../core/consultation/events.ts';
import type { Snapshot } from '../../../core/consultation/snapshot.ts';
import { MAX_AGE } from '../../../core/knowledge/vocabulary.ts';

const MS_PER_YEAR = 365.25 * 24 * 60 * 60 * 1000;

/** Who the patient is. Findings are not carried over, since they may no longer hold. */
export function followUpEvents({ patientName, age, sex, startedAt }: Snapshot, now: number): ConsultationEvent[] {
  const years = Math.max(0, now - Date.parse(startedAt)) / MS_PER_YEAR;
  // An age in whole years says nothing of the birthday, so it stays whole.
  const aged = age === null ? null : Math.min(MAX_AGE, age + (Number.isInteger(age) ? Math.round(years) : years));
  return [
    { type: 'patient-name', text: patientName },
    { type: 'age', age: aged },
    { type: 'sex', sex },
  ];
}
