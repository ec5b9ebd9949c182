import type { Network } from '../inference/network.ts';
import type { Patient } from './evidence.ts';
import { causesOf } from './family.ts';
import type { Model } from './model.ts';
import { patientPriors } from './prior.ts';

/** The knowledge as a plain two-layer network for one patient, in which a detail is a finding like any other. */
export function flatNetwork(model: Model, patient: Patient): Network {
  const findings = [...model.findings.values()].map((finding) => causesOf(model, finding));
  return {
    conditionIds: model.conditions.map(({ id }) => id),
    priors: patientPriors(model, patient),
    findings,
    findingIndex: new Map(findings.map(({ id }, index) => [id, index])),
  };
}
