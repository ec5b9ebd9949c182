import { type Network, toProblem } from '../../core/inference/network.ts';
import type { Problem } from '../../core/inference/problem.ts';
import { simulateCase } from '../../core/inference/simulate-patient.ts';
import { type Answer, appliesTo, observable } from '../../core/knowledge/evidence.ts';
import { flatNetwork } from '../../core/knowledge/flat-network.ts';
import type { Model } from '../../core/knowledge/model.ts';
import { patientProblem } from '../../core/knowledge/patient-problem.ts';
import { type Random, randomIndex, shuffled } from '../../core/random.ts';
import { drawDistinct, sampleConsultation } from '../../core/recognition/consultations.ts';

/** Makes a consultation with so many present findings: its problem after each answer that is to be followed. */
export type CaseMaker = (random: Random, presentCount: number) => Problem[];

const ABSENT = 10;
const RISK_FACTORS = 3;
const MOST_CONDITIONS = 12;

/** A patient drawn from the network itself. The absent findings come first, then the present ones one by one. */
export function networkCases(network: Network): CaseMaker {
  return (random, presentCount) => {
    const { present, absent } = simulateCase(network, random, presentCount, ABSENT);
    return present.map((_, last) => toProblem(network, present.slice(0, last + 1), absent));
  };
}

/**
 * A consultation as the app has it: age and sex, risk factors, a duration, and complaints with their details, each
 * complaint counting as one present finding. Conditions are drawn by the root of their prior, to meet rare ones too.
 */
export function knowledgeCases(model: Model): CaseMaker {
  return (random, presentCount) => {
    const patient = { age: 1 + randomIndex(random, 85), sex: random() < 0.5 ? 'female' : 'male' } as const;
    const flat = flatNetwork(model, patient);
    const network = { ...flat, priors: flat.priors.map(Math.sqrt) };
    const applies = ({ id }: Answer): boolean => appliesTo(observable(model, id).entry, patient);
    const rootsOf = (answers: readonly Answer[]): Set<unknown> =>
      new Set(answers.map(({ id }) => observable(model, id).root));

    let [present, absent]: Answer[][] = [[], []];
    for (let conditions = 1; rootsOf(present).size < presentCount && conditions <= MOST_CONDITIONS; conditions++) {
      const answers = sampleConsultation(network, random, { conditions })
        .answers.map(({ finding, present }): Answer => ({
          id: network.findings[finding].id,
          state: present ? 'present' : 'absent',
        }))
        .filter(applies);
      [present, absent] = ['present', 'absent'].map((wanted) => answers.filter(({ state }) => state === wanted));
    }
    present = present.filter((_, last) => rootsOf(present.slice(0, last + 1)).size <= presentCount);
    const riskIds = [...model.riskFactors.keys()];
    const risks = drawDistinct(random, new Float64Array(riskIds.length).fill(1), RISK_FACTORS)
      .map((index): Answer => ({ id: riskIds[index], state: random() < 0.3 ? 'present' : 'absent' }))
      .filter(applies);
    // A denial comes before the present findings that could contradict it, so that they stand.
    const answers = [...shuffled(random, [...absent.slice(0, ABSENT), ...risks]), ...present];
    const courses = present.slice(0, 1).map(({ id }) => ({ finding: id, days: Math.round(200 ** random()) }));
    const first = answers.length - present.length;
    return present.map((_, last) =>
      patientProblem(model, { ...patient, courses, answers: answers.slice(0, first + last + 1) }),
    );
  };
}
