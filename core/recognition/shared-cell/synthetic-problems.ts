import { type Network, toProblem } from '../../inference/network.ts';
import type { Causes, Problem } from '../../inference/problem.ts';
import { simulateCase } from '../../inference/simulate-patient.ts';
import { createRandom, type Random, randomIndex } from '../../random.ts';
import { evidenceOf, sampleConsultation } from '../consultations.ts';
import { logUniform } from './synthetic-network.ts';

const MOST_ABSENT = 30;
const MOST_CONDITIONS = 12;

/** A simulated consultation with up to `presentCount` present findings, as it stood a little earlier and as it is now. */
export function syntheticProblems(network: Network, random: Random, presentCount: number): [Problem, Problem] {
  const absentCount = randomIndex(random, MOST_ABSENT);
  const { present, absent, conditions } = (random() < 0.5 ? simulateCase : examinedCase)(
    network,
    random,
    presentCount,
    absentCount,
  );
  const withDetails = random() < 0.4;
  const seed = randomIndex(random, 2 ** 31);
  const at = (presentAgo: number, absentAgo: number, lastDetailKnown: boolean): Problem => {
    const problem = toProblem(network, present.slice(0, present.length - presentAgo), absent.slice(absentAgo));
    return withDetails ? addDetails(problem, conditions, createRandom(seed), lastDetailKnown) : problem;
  };
  return [at(Math.floor(4 * random() ** 2), randomIndex(random, 3), random() < 0.7), at(0, 0, true)];
}

/** A patient who is asked only about their own conditions, and whose conditions may be rare. */
function examinedCase(
  network: Network,
  random: Random,
  presentCount: number,
  absentCount: number,
): ReturnType<typeof simulateCase> {
  const priorFloor = logUniform(random, 1e-5, 0.04);
  for (let count = 1; ; count++) {
    const { conditions, answers } = sampleConsultation(network, random, {
      conditions: count,
      priorFloor,
      strayQuestions: 20,
    });
    const [present, absent] = evidenceOf(network, answers);
    if (present.length >= presentCount || count === MOST_CONDITIONS) {
      return { conditions, present: present.slice(0, presentCount), absent: absent.slice(0, absentCount) };
    }
  }
}

/**
 * Makes a problem like the app's. There each detail of a complaint shrinks its strengths and leak, least for the
 * conditions that it fits, and risk factors and durations move the odds.
 */
function addDetails(
  { logOdds, present }: Problem,
  truth: readonly number[],
  random: Random,
  lastKnown: boolean,
): Problem {
  const moved = logOdds.map((value) => value + (random() < 0.2 ? 6 * random() - 4 : 0));
  const detail = (finding: Causes): Causes => {
    const share = logUniform(random, 0.02, 0.5);
    const fit = (condition: number): number =>
      random() < (truth.includes(condition) ? 0.6 : 0.1) ? 0.3 + 0.65 * random() : share * logUniform(random, 0.2, 1);
    const strengths = finding.strengths.map((strength, link) => strength * fit(finding.conditions[link]));
    return { ...finding, leak: finding.leak * share * logUniform(random, 0.1, 1), strengths };
  };
  const detailed = present.map((finding, place) => {
    const versions = [finding];
    while (random() < 0.45) versions.unshift(detail(versions[0]));
    return place === 0 && !lastKnown ? finding : versions[0];
  });
  return { logOdds: moved, present: detailed };
}
