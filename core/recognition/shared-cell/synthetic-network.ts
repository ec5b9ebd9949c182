import type { Network } from '../../inference/network.ts';
import { type Random, randomIndex } from '../../random.ts';
import { drawDistinct } from '../consultations.ts';

export function logUniform(random: Random, low: number, high: number): number {
  return low * (high / low) ** random();
}

/**
 * A network with a character of its own: its size, density, spread of priors and leaks, and strength of links are all
 * drawn. As in medicine, a few findings are unspecific, and conditions come in families that share findings.
 */
export function syntheticNetwork(random: Random): Network {
  const conditionCount = Math.round(logUniform(random, 80, 1000));
  const findingCount = Math.round(logUniform(random, 100, 700));
  const meanLinks = logUniform(random, 7, 30);
  const skew = 0.4 + 0.7 * random();
  const kinship = logUniform(random, 5, 300);
  const popularity = Float64Array.from({ length: findingCount }, (_, rank) => (rank + 3) ** -skew);
  const families = Array.from({ length: Math.round(logUniform(random, 6, 60)) }, () => {
    const weights = popularity.slice();
    for (let own = 0; own < 2 * meanLinks; own++)
      weights[randomIndex(random, findingCount)] += kinship * popularity[30];
    return weights;
  });

  const drawStrength = strengthsOfOneStyle(random);
  const links = Array.from(popularity, () => new Map<number, number>());
  for (let condition = 0; condition < conditionCount; condition++) {
    const count = Math.ceil(meanLinks * (0.4 + 1.2 * random()));
    for (const finding of drawDistinct(random, families[randomIndex(random, families.length)], count)) {
      links[finding].set(condition, drawStrength());
    }
  }

  const commonest = logUniform(random, 0.003, 0.12);
  const rarest = commonest / logUniform(random, 10, 1e5);
  const largestLeak = logUniform(random, 0.0005, 0.03);
  const findings = links.map((causes, index) => ({
    id: `f${index}`,
    leak: logUniform(random, largestLeak / 200, largestLeak),
    conditions: Int32Array.from(causes.keys()),
    strengths: Float64Array.from(causes.values()),
  }));
  return {
    conditionIds: Array.from({ length: conditionCount }, (_, index) => `c${index}`),
    priors: Float64Array.from({ length: conditionCount }, () => logUniform(random, rarest, commonest)),
    findings,
    findingIndex: new Map(findings.map(({ id }, index) => [id, index])),
  };
}

/** Authors write strengths evenly or in a few grades; those mined from records are mostly tiny. */
function strengthsOfOneStyle(random: Random): () => number {
  const weakest = logUniform(random, 0.002, 0.1);
  const power = 1 + 2 * random();
  const grades = [0.03, 0.2, 0.5, 0.8, 0.97];
  const styles = [
    (): number => weakest + (0.95 - weakest) * random() ** power,
    (): number => weakest * (0.95 / weakest) ** (random() ** power),
    (): number => grades[Math.floor(grades.length * random() ** power)],
  ];
  return styles[randomIndex(random, styles.length)];
}
