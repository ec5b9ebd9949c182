import type { States } from './evidence.ts';
import { written, type Model, type RiskNode } from './model.ts';

const NOTHING_KNOWN: States = new Map();

/**
 * What the known states of one tree of risk factors do to the odds of each of `model.conditionsOfRoot.get(root)`: the
 * mean odds ratio among patients who match, over the mean among all. So asking does not move the expected odds.
 */
export function riskMultipliers(model: Model, root: RiskNode, states: States): Float64Array {
  const roots = [root];
  return new Float64Array(model.conditionsOfRoot.get(root) ?? []).map((condition) => {
    const { risks } = model.conditions[condition];
    return meanRatio(roots, 1, 1, risks, states) / meanRatio(roots, 1, 1, risks, NOTHING_KNOWN);
  });
}

/**
 * The mean odds ratio among patients in a group of the given frequency and ratio. Its kinds (trimesters, regions of
 * travel) are taken as alternatives, and each takes the group's ratio unless it has its own.
 */
function meanRatio(
  kinds: readonly RiskNode[],
  frequency: number,
  ratio: number,
  risks: Record<string, number> | undefined,
  states: States,
): number {
  let strongest = -1;
  let [inKinds, weight, total] = [0, 0, 0];
  for (const { id, entry, children } of kinds) {
    const state = states.get(id);
    inKinds += entry.frequency;
    if (state === 'absent') continue;
    const own = written(risks, id) ?? ratio;
    const within = children.length === 0 ? own : meanRatio(children, entry.frequency, own, risks, states);
    if (state === 'present') strongest = Math.max(strongest, within);
    weight += entry.frequency;
    total += entry.frequency * within;
  }
  if (strongest >= 0) return strongest;
  const inNoKind = Math.max(0, frequency - inKinds);
  return weight + inNoKind > 0 ? (total + inNoKind * ratio) / (weight + inNoKind) : ratio;
}
