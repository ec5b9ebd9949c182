import type { Network, NetworkDescription } from '../../../core/inference/network.ts';
import { flatNetwork } from '../../../core/knowledge/flat-network.ts';
import { written, type Model } from '../../../core/knowledge/model.ts';
import type { Knowledge } from '../../../core/knowledge/schema.ts';
import { plainKnowledge } from './imported.ts';

export function fromNetwork(path: string, { conditionIds, priors, findings }: Network): Knowledge {
  const links = conditionIds.map((): [string, number][] => []);
  for (const { id, conditions, strengths } of findings) {
    conditions.forEach((condition, link) => links[condition].push([id, strengths[link]]));
  }
  const named = (id: string): { id: string; name: string } => ({ id, name: id.replace(/(?<=\S)_+(?=\S)/g, ' ') });
  return plainKnowledge(path, {
    conditions: conditionIds.map((id, index) => ({
      ...named(id),
      prior: priors[index],
      links: Object.fromEntries(links[index]),
    })),
    findings: findings.map(({ id, leak }) => ({ ...named(id), leak })),
  });
}

/** For a patient of unknown age and sex. The links that a detail inherits are spelled out. */
export function toNetwork(model: Model): NetworkDescription {
  const { conditionIds, priors, findings } = flatNetwork(model, { age: null, sex: null });
  const links = conditionIds.map((): NetworkDescription['links'][number][] => []);
  for (const { id: finding, conditions, strengths } of findings) {
    conditions.forEach((condition, slot) => {
      const isLinked = strengths[slot] > 0 || written(model.conditions[condition].links, finding) !== undefined;
      if (isLinked) links[condition].push({ condition: conditionIds[condition], finding, strength: strengths[slot] });
    });
  }
  return {
    conditions: conditionIds.map((id, index) => ({ id, prior: priors[index] })),
    findings: findings.map(({ id, leak }) => ({ id, leak })),
    links: links.flat(),
  };
}
