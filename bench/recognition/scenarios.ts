import { InputError } from '../../core/errors.ts';
import type { Network } from '../../core/inference/network.ts';
import { createRandom, shuffled } from '../../core/random.ts';
import { MORRIS_PRIOR_FLOOR, type SampledConsultation } from '../../core/recognition/consultations.ts';

/**
 * The thesis's two consultations (section 4.3): one condition with 15 findings and three with five each, all present.
 * Each takes the commonest conditions among those nearest to that number of findings.
 */
export function thesisConsultations(network: Network): SampledConsultation[] {
  const findingsOf = network.conditionIds.map((): number[] => []);
  network.findings.forEach(({ conditions }, finding) => conditions.forEach((cause) => findingsOf[cause].push(finding)));
  const consultation = (count: number, each: number): SampledConsultation => {
    const conditions = [...findingsOf.keys()]
      .filter((condition) => findingsOf[condition].length >= each)
      .sort((a, b) => findingsOf[a].length - findingsOf[b].length || network.priors[b] - network.priors[a])
      .slice(0, count);
    if (conditions.length < count) throw new InputError(`The network needs ${count} conditions with ${each} findings`);
    const findings = new Set(conditions.flatMap((condition) => findingsOf[condition].slice(0, each)));
    return {
      conditions,
      answers: shuffled(createRandom(1), [...findings]).map((finding) => ({ finding, present: true })),
    };
  };
  return [consultation(1, 15), consultation(3, 5)];
}

/** The conditions of the thesis's consultations and the first others, with the findings linked to any of them. */
export function partOf(network: Network, size: number): Network {
  const needed = thesisConsultations(network).flatMap(({ conditions }) => conditions);
  const kept = [...new Set([...needed, ...network.priors.keys()])].slice(0, size);
  const findings = network.findings.flatMap(({ id, leak, conditions, strengths }) => {
    const links = [...conditions.keys()].filter((link) => kept.includes(conditions[link]));
    if (links.length === 0) return [];
    return {
      id,
      leak,
      conditions: Int32Array.from(links, (link) => kept.indexOf(conditions[link])),
      strengths: Float64Array.from(links, (link) => strengths[link]),
    };
  });
  return {
    conditionIds: kept.map((condition) => network.conditionIds[condition]),
    priors: Float64Array.from(kept, (condition) => network.priors[condition]),
    findings,
    findingIndex: new Map(findings.map(({ id }, index) => [id, index])),
  };
}

/** The priors that the thesis's sampler teaches: lifted to Morris's floor, and adding up to so many conditions. */
export function withFlooredPriors(network: Network, conditions = 3): Network {
  const weights = network.priors.map((prior) => Math.max(prior, MORRIS_PRIOR_FLOOR));
  const total = weights.reduce((sum, weight) => sum + weight);
  return { ...network, priors: weights.map((weight) => Math.min(1, (conditions * weight) / total)) };
}
