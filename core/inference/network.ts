import { InputError } from '../errors.ts';
import type { Causes, Problem } from './problem.ts';

/** A two-layer noisy-OR network. */
export interface Network {
  readonly conditionIds: readonly string[];
  readonly priors: Float64Array;
  readonly findings: readonly Causes[];
  readonly findingIndex: ReadonlyMap<string, number>;
}

/** The shape of a network file. */
export interface NetworkDescription {
  readonly conditions: readonly { readonly id: string; readonly prior: number }[];
  readonly findings: readonly { readonly id: string; readonly leak: number }[];
  readonly links: readonly { readonly condition: string; readonly finding: string; readonly strength: number }[];
}

export function buildNetwork({ conditions, findings, links }: NetworkDescription): Network {
  const conditionIndex = indexById(conditions, 'conditions');
  const findingIndex = indexById(findings, 'findings');
  const strengths = findings.map(() => new Map<number, number>());
  links.forEach((link, place) => {
    const condition = conditionIndex.get(link.condition);
    const finding = findingIndex.get(link.finding);
    if (condition === undefined) throw new InputError(`links.${place}: unknown condition "${link.condition}"`);
    if (finding === undefined) throw new InputError(`links.${place}: unknown finding "${link.finding}"`);
    if (strengths[finding].has(condition)) {
      throw new InputError(`links.${place}: the link from "${link.condition}" to "${link.finding}" is given twice`);
    }
    strengths[finding].set(condition, link.strength);
  });
  return {
    conditionIds: conditions.map(({ id }) => id),
    priors: Float64Array.from(conditions, ({ prior }) => prior),
    findings: findings.map(({ id, leak }, finding) => ({
      id,
      leak,
      conditions: Int32Array.from(strengths[finding].keys()),
      strengths: Float64Array.from(strengths[finding].values()),
    })),
    findingIndex,
  };
}

function indexById(items: readonly { readonly id: string }[], list: string): Map<string, number> {
  const index = new Map<string, number>();
  items.forEach(({ id }, place) => {
    if (index.has(id)) throw new InputError(`${list}.${place}: the id "${id}" is given twice`);
    index.set(id, place);
  });
  return index;
}

/**
 * Folds the absent findings into the conditions: each multiplies the odds of its conditions by 1 − strength.
 * The product is kept as a sum of logarithms, so no number of absent findings can underflow it.
 */
export function toProblem(network: Network, present: readonly string[], absent: readonly string[]): Problem {
  const logOdds = priorLogOdds(network).slice();
  const presentIds = new Set(present);
  for (const id of new Set(absent)) {
    const { leak, conditions, strengths } = findingOf(network, id);
    if (presentIds.has(id)) throw new InputError(`The finding "${id}" is both present and absent`);
    let certain = leak === 1;
    for (let link = 0; link < conditions.length; link++) {
      // Only a certain condition with a certain link gives ∞ − ∞.
      if (Number.isNaN((logOdds[conditions[link]] += Math.log1p(-strengths[link])))) certain = true;
    }
    if (certain) throw new InputError(`The finding "${id}" cannot be absent: the network makes it certain`);
  }
  const causes: Causes[] = [];
  for (const id of presentIds) causes.push(findingOf(network, id));
  return { logOdds, present: causes };
}

const logOddsByPriors = new WeakMap<Float64Array, Float64Array>();

function priorLogOdds({ priors }: Network): Float64Array {
  const logOdds = logOddsByPriors.get(priors) ?? priors.map((prior) => Math.log(prior / (1 - prior)));
  logOddsByPriors.set(priors, logOdds);
  return logOdds;
}

function findingOf(network: Network, id: string): Causes {
  const index = network.findingIndex.get(id);
  if (index === undefined) throw new InputError(`Unknown finding "${id}"`);
  return network.findings[index];
}
