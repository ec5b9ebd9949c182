import type { States } from '../../knowledge/evidence.ts';
import type { Model, RiskNode } from '../../knowledge/model.ts';
import { riskMultipliers } from '../../knowledge/risk.ts';
import { memoize } from '../../memo.ts';
import { isInPlay, isOpen, multiplyOut, yesNoProbe, type Probe, type Survey, type Weigh } from './probe.ts';

export function riskProbes(survey: Survey): Probe[] {
  const { model, problem, configurations } = survey;
  const probes: Probe[] = [];
  for (const risk of model.riskFactors.values()) {
    if (!isOpen(survey, risk) || !isInPlay(survey, risk.root)) continue;
    const conditions = model.conditionsOfRoot.get(risk.root) ?? [];
    const share = Math.min(0.99, risk.entry.frequency / (risk.parent?.entry.frequency ?? 1));
    const isUntouched = !risk.parent && !risk.children.some(({ id }) => problem.states.has(id));
    const [ifYes, ifNo] = isUntouched ? rootChanges(model)(risk) : oddsChanges(model, risk, problem.states);
    const weigh: Weigh = ([yes, no]) => {
      multiplyOut(yes, share, configurations, conditions, ifYes);
      multiplyOut(no, 1 - share, configurations, conditions, ifNo);
    };
    // The gain is at most the mean χ² divergence of the answer from its usual share, taking one condition at a time.
    const ceiling = (probabilities: Float64Array): number => {
      let spread = 0;
      for (let slot = 0; slot < conditions.length; slot++) {
        const yes = (share * ifYes[slot]) / (share * ifYes[slot] + (1 - share) * ifNo[slot]);
        spread += probabilities[conditions[slot]] * (yes - share) ** 2 || 0;
      }
      return (spread * Math.LOG2E) / (share * (1 - share)) || 0;
    };
    probes.push(yesNoProbe(survey, risk, { weigh, ceiling }));
  }
  return probes;
}

/** What a yes and a no would do to the odds of the conditions that name the risk factor's tree. */
function oddsChanges(model: Model, { id, root }: RiskNode, states: States): Float64Array[] {
  const now = riskMultipliers(model, root, states);
  return (['present', 'absent'] as const).map((state) =>
    riskMultipliers(model, root, new Map(states).set(id, state)).map((after, slot) => after / now[slot]),
  );
}

const rootChanges = memoize((model: Model) => memoize((root: RiskNode) => oddsChanges(model, root, new Map())));
