import { type Network, toProblem } from '../../core/inference/network.ts';
import { solve } from '../../core/inference/solve.ts';
import { bestQuestions } from '../../core/questions/network-questions.ts';
import { createRandom, randomIndex } from '../../core/random.ts';
import {
  type Answer,
  evidenceOf,
  MORRIS_PRIOR_FLOOR,
  sampleConsultation,
  type SampledConsultation,
} from '../../core/recognition/consultations.ts';
import { topConditions } from '../../core/recognition/metrics.ts';
import type { ThesisNetwork } from '../../core/recognition/thesis/systems.ts';
import { withFlooredPriors } from './scenarios.ts';
import { mean } from '../support/statistics.ts';
import type { Cell } from '../support/table.ts';

/** Picks one of the `open` findings. */
type Chooser = (answers: readonly Answer[], open: readonly number[]) => number;

const QUESTIONS = 10;

/** Each patient has one condition and volunteers one finding. The exact engine ranks it after ten questions. */
export function compareQuestions(network: Network, asker: ThesisNetwork, count: number): Record<string, Cell>[] {
  const random = createRandom(0);
  const patients: SampledConsultation[] = [];
  while (patients.length < count) {
    const sampling = { conditions: 1, priorFloor: MORRIS_PRIOR_FLOOR, complaintFirst: true };
    const patient = sampleConsultation(network, random, sampling);
    if (patient.answers[0]?.present) patients.push(patient);
  }
  // The priors by which the patients are drawn, and which the recurrent network has learnt.
  const floored = withFlooredPriors(network, 1);
  const choosers: Record<string, Chooser> = {
    'Information gain': (answers) => {
      const [present, absent] = evidenceOf(floored, answers);
      const problem = toProblem(floored, present, absent);
      const [{ finding }] = bestQuestions(floored, problem, solve(problem), new Set([...present, ...absent]), 1);
      return floored.findings.findIndex(({ id }) => id === finding);
    },
    'Likeliest next finding': (answers, open) => {
      const [chances] = asker.predict([answers]);
      return open.reduce((best, finding) => (chances[finding] > chances[best] ? finding : best));
    },
    Random: (_, open) => open[randomIndex(random, open.length)],
  };
  return Object.entries(choosers).map(([name, choose]) => {
    const ranks = patients.map((patient) => rankAfterQuestions(floored, patient, choose));
    const within = (k: number): number => mean(ranks.map((rank) => Number(rank <= k)));
    return { 'Questions by': name, Patients: count, 'Top 1': within(1), 'Top 3': within(3), 'Top 10': within(10) };
  });
}

function rankAfterQuestions(network: Network, patient: SampledConsultation, choose: Chooser): number {
  const answers = patient.answers.slice(0, 1);
  while (answers.length <= QUESTIONS) {
    const open = [...network.findings.keys()].filter((index) => answers.every(({ finding }) => finding !== index));
    const finding = choose(answers, open);
    answers.push(patient.answers.find((answer) => answer.finding === finding) ?? { finding, present: false });
  }
  const { probabilities } = solve(toProblem(network, ...evidenceOf(network, answers)));
  return topConditions(probabilities, probabilities.length).indexOf(patient.conditions[0]) + 1;
}
