import { buildNetwork, type Network } from '../../core/inference/network.ts';
import { simulateCase } from '../../core/inference/simulate-patient.ts';
import type { Causes } from '../../core/inference/problem.ts';
import { binaryEntropy } from '../../core/questions/entropy.ts';
import { createRandom, randomIndex } from '../../core/random.ts';

export interface SmallCase {
  readonly network: Network;
  readonly present: readonly string[];
  readonly absent: readonly string[];
}

/** A network with conditions from rare to common and from sparse to dense, with some evidence. */
export function smallCase(seed: number, size: number): SmallCase {
  const random = createRandom(seed);
  const [scale, density] = [0.5 * 10 ** (-2 * random()), 0.15 + 0.5 * random()];
  const conditions = Array.from({ length: size }, (_, index) => ({
    id: `c${index}`,
    prior: scale * 10 ** -random(),
  }));
  const findings = Array.from({ length: 20 }, (_, index) => ({ id: `f${index}`, leak: 10 ** (-1 - 3 * random()) }));
  const links = findings.flatMap((finding) =>
    conditions
      .filter(() => random() < density)
      .map(({ id }) => ({ condition: id, finding: finding.id, strength: 0.05 + 0.9 * random() })),
  );
  const network = buildNetwork({ conditions, findings, links });
  return { network, ...simulateCase(network, random, randomIndex(random, 7), randomIndex(random, 6)) };
}

/** Every unasked finding's gain, by summing over all sets of conditions. */
export function exactGains({ network, present, absent }: SmallCase): Map<string, number> {
  const missOf = ({ leak, conditions, strengths }: Causes, set: number): number =>
    strengths.reduce(
      (miss, strength, link) => ((set >> conditions[link]) & 1 ? miss * (1 - strength) : miss),
      1 - leak,
    );
  const weights = Array.from({ length: 2 ** network.priors.length }, (_, set) =>
    network.findings.reduce(
      (weight, causes) => {
        if (present.includes(causes.id)) return weight * (1 - missOf(causes, set));
        return absent.includes(causes.id) ? weight * missOf(causes, set) : weight;
      },
      network.priors.reduce((weight, prior, condition) => weight * ((set >> condition) & 1 ? prior : 1 - prior), 1),
    ),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  const expected = (value: (set: number) => number): number =>
    weights.reduce((sum, weight, set) => sum + weight * value(set), 0) / total;
  return new Map(
    network.findings
      .filter(({ id }) => !present.includes(id) && !absent.includes(id))
      .map((causes) => [
        causes.id,
        binaryEntropy(expected((set) => missOf(causes, set))) - expected((set) => binaryEntropy(missOf(causes, set))),
      ]),
  );
}
