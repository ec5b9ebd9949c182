import { EMPTY_STATE, type ConsultationState } from '../../core/consultation/state.ts';
import { appliesTo, observable, type Answer } from '../../core/knowledge/evidence.ts';
import type { Model } from '../../core/knowledge/model.ts';
import { createRandom, shuffled } from '../../core/random.ts';
import { presentations } from '../questions/patients.ts';

/** Simulated consultations of so many answers: up to half are the patient's findings, and the rest are denials. */
export function consultations(model: Model, count: number, answerCount: number, seed: number): ConsultationState[] {
  const random = createRandom(seed);
  const complaints = [...model.findings.values()].filter(({ parent }) => !parent);
  return presentations(model, count, seed).map(({ opening, present }) => {
    const findings = [opening.answers[0].id, ...present.filter((id) => model.findings.has(id))];
    const roots = new Set(findings.map((id) => observable(model, id).root));
    const affirmed = [...new Set(findings)].slice(0, answerCount / 2).map((id): Answer => ({ id, state: 'present' }));
    const denied = shuffled(random, complaints)
      .filter((root) => !roots.has(root) && appliesTo(root.entry, opening))
      .map(({ id }): Answer => ({ id, state: 'absent' }));
    return {
      ...EMPTY_STATE,
      age: opening.age,
      sex: opening.sex,
      answers: [...affirmed, ...denied].slice(0, answerCount),
    };
  });
}
