import ArrowLeftRight from '@lucide/svelte/icons/arrow-left-right';
import Check from '@lucide/svelte/icons/check';
import Crosshair from '@lucide/svelte/icons/crosshair';
import Pin from '@lucide/svelte/icons/pin';
import X from '@lucide/svelte/icons/x';
import type { Component } from 'svelte';
import type { Candidate } from '../../../../core/consultation/assessment.ts';
import type { Consultation } from '../../../state/consultation.svelte.ts';

export interface Action {
  readonly label: string;
  readonly key: string;
  readonly icon: Component<{ size?: number }>;
  readonly isOn?: boolean;
  readonly run: () => unknown;
}

/** What can be done with a condition, by its buttons or by a key on its row. */
export function actionsOn(consultation: Consultation, { id, name, icd10 }: Omit<Candidate, 'probability'>): Action[] {
  const state = consultation.view?.state;
  const marking = (mark: 'pinned' | 'dismissed'): Pick<Action, 'isOn' | 'run'> => {
    const isOn = state?.[mark].includes(id);
    return { isOn, run: () => consultation.send({ type: 'mark', condition: id, mark: isOn ? null : mark }) };
  };
  const isDiagnosis = state?.diagnosis?.id === id;
  return [
    {
      label: 'My diagnosis',
      key: 'D',
      icon: Check,
      isOn: isDiagnosis,
      run: () => consultation.send({ type: 'diagnosis', diagnosis: isDiagnosis ? null : { id, name, icd10 } }),
    },
    { label: 'Ask about it', key: 'A', icon: Crosshair, run: () => focusOn(consultation, [id]) },
    { label: 'Compare', key: 'C', icon: ArrowLeftRight, run: () => (consultation.compared = [{ id, name }]) },
    { label: 'Pin', key: 'P', icon: Pin, ...marking('pinned') },
    { label: 'Dismiss', key: 'Delete', icon: X, ...marking('dismissed') },
  ];
}

/** Turns the questions to one condition, or to telling two apart, and brings them into view. */
export function focusOn(consultation: Consultation, conditions: string[]): Promise<void> {
  consultation.opened = consultation.compared = undefined;
  return consultation.send({ type: 'focus', conditions });
}
