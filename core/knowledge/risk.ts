import type { States } from './evidence.ts';
import { written, type Model, type RiskNode } from './model.ts';

const NOTHING_KNOWN: States = new Map();

/**
 * What the known states of one tree of risk factors do to the odds of each of `model.conditionsOfRoot.get(root)`: the
 * mean odds ratio among patients who match, over the mean among all. So asking does not move the expected odds.
 */
export function riskMultipliers(model: Model, root: RiskNode, states: States): Float64Array {
  return Float64Array.from(model.conditionsOfRoot.get(root) ?? [], (condition) => {
    const { risks } = model.conditions[condition];
    return meanRatio([root], 1, 1, risks, states) / meanRatio([root], 1, 1, risks, NOTHING_KNOWN);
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
  const within = ({ id, entry, children }: RiskNode): number =>
    meanRatio(children, entry.frequency, written(risks, id) ?? ratio, risks, states);

  const present = kinds.filter(({ id }) => states.get(id) === 'present').map(within);
  if (present.length > 0) return Math.max(...present);

  const inKinds = kinds.reduce((sum, { entry }) => sum + entry.frequency, 0);
  let weight = Math.max(0, frequency - inKinds);
  let total = weight * ratio;
  for (const kind of kinds) {
    if (states.get(kind.id) === 'absent') continue;
    weight += kind.entry.frequency;
    total += kind.entry.frequency * within(kind);
  }
  return weight > 0 ? total / weight : ratio;
}
