import { smallModel } from '../../support/small-model.ts';

export const findings = {
  cough: { leak: 0.01, site: ['lungs'], groups: { kind: 'What kind?' } },
  dry: { parent: 'cough', share: 0.4, group: 'kind' },
  wet: { parent: 'cough', share: 0.4, group: 'kind' },
  rusty: { parent: 'wet', share: 0.05 },
  nightly: { parent: 'cough', share: 0.3, ask: 'Is it worse at night?' },
  wheeze: { leak: 0.005, site: ['lungs'] },
  sneezing: { leak: 0.01, site: ['nose'] },
  fever: { leak: 0.01 },
  crackles: { leak: 0.005, kind: 'examination', site: ['lungs'] },
  shadow: { leak: 0.002, kind: 'imaging' },
  hoarse: { leak: 0.01, sex: 'male', ages: [18, 120] },
  ankle: { leak: 0.002, site: ['foot'] },
  tender: { leak: 0.002, kind: 'examination' },
  bony: { parent: 'tender', share: 0.1 },
  itch: { leak: 0.01 },
};

export const conditions = {
  cold: {
    prior: 0.1,
    duration: { days: 100 },
    links: { cough: 0.5, dry: 0.4, sneezing: 0.9, fever: 0.2, hoarse: 0.5 },
  },
  asthma: { prior: 0.03, duration: { months: 100 }, links: { cough: 0.7, nightly: 0.6, wheeze: 0.9 } },
  pneumonia: {
    prior: 0.02,
    urgency: 'same-day',
    confirm: 'X-ray.',
    risks: { smoker: 8 },
    links: { cough: 0.9, wet: 0.8, rusty: 0.4, fever: 0.9, crackles: 0.8, shadow: 0.95 },
  },
  sprain: { prior: 0.02, links: { ankle: 0.9, tender: 0.9, bony: 0.02 } },
  fracture: { prior: 0.004, links: { ankle: 0.9, tender: 0.9, bony: 0.85 } },
};

export const knowledge = {
  findings,
  conditions,
  riskFactors: { smoker: { frequency: 0.2 } },
  taxonomies: { regions: { chest: ['lungs'], head: ['nose'], leg: ['foot'] }, pathogenies: [], systems: [] },
  population: {
    people: { 0: 1 },
    consultations: { female: { 0: 1 }, male: { 0: 1 } },
    duration: { hours: 10, days: 40, weeks: 20, months: 20, years: 10 },
    sudden: 0.2,
    episodic: 0.3,
  },
};

export const clinic = smallModel(knowledge);
export const ids = (items) => items.map(({ id }) => id);
