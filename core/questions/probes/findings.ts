import { familyOf } from '../../knowledge/family.ts';
import type { FindingNode, Model } from '../../knowledge/model.ts';
import { memoize } from '../../memo.ts';
import { binaryEntropy } from '../entropy.ts';
import { detailsBelow, isInPlay, isOpen, yesNoProbe, type Probe, type Survey, type Weigh } from './probe.ts';

const rootsOf = memoize((model: Model) => [...model.findings.values()].filter(({ parent }) => !parent));

/** Findings without a parent. */
export function findingProbes(survey: Survey): Probe[] {
  const bystanders = bystandersOf(survey);
  const weigher = noisyOr(survey, bystanders);
  return rootsOf(survey.model)
    .filter((finding) => isInPlay(survey, finding) && isOpen(survey, finding))
    .map((finding) =>
      yesNoProbe(survey, finding, {
        weigh: weigher(finding),
        details: () => detailsBelow(survey, finding).map(weigher),
        ceiling: (probabilities) => binaryEntropy(Math.min(0.5, chanceCaused(survey.model, finding, probabilities))),
        waking: (condition) => {
          const family = familyOf(survey.model, finding);
          const slot = family.conditions.indexOf(condition);
          return slot < 0 ? 0 : bystanders[condition] * family.strengths(finding)[slot];
        },
      }),
    );
}

/** At least the chance that some condition causes the finding. The answer tells no more than whether one does. */
export function chanceCaused(model: Model, finding: FindingNode, probabilities: Float64Array): number {
  const family = familyOf(model, finding);
  const { conditions } = family;
  const strengths = family.strengths(finding);
  let caused = 0;
  for (let slot = 0; slot < conditions.length; slot++) caused += probabilities[conditions[slot]] * strengths[slot];
  return caused;
}

/** The chance that each condition is present although a configuration does not hold it. */
function bystandersOf({ posteriors, chances, configurations: { holding } }: Survey): Float64Array {
  return posteriors.probabilities.map((probability, condition) => {
    const held = holding[condition] ? chances[condition] || probability : 0;
    return Math.min(1, Math.max(0, probability - held) / (1 - held || 1));
  });
}

/**
 * Conditions that explain nothing so far add to the leak, so that a likely cold blunts "runny nose?". Where some
 * condition is required, the empty configuration has one of them for certain, and the others share what is left.
 */
function noisyOr(
  { model, problem, configurations }: Survey,
  bystanders: Float64Array,
): (finding: FindingNode) => Weigh {
  const { sets: all, weights, holding } = configurations;
  const expected = bystanders.reduce((sum, chance) => sum + chance, 0);
  const empty = problem.atLeastOne && expected > 0 ? all.findIndex((set) => set.length === 0) : -1;
  const left = empty < 0 ? 1 : Math.max(0, 1 - weights[empty] / expected);

  return (finding) =>
    ([yes, no]) => {
      const family = familyOf(model, finding);
      const { conditions } = family;
      const strengths = family.strengths(finding);
      let missed = 1 - strengths[conditions.length];
      let causedByBystander = 0;
      no.fill(1);
      for (let slot = 0; slot < conditions.length; slot++) {
        const caused = bystanders[conditions[slot]] * strengths[slot];
        causedByBystander += caused;
        missed *= 1 - left * caused;
        const sets = holding[conditions[slot]];
        if (!sets) continue;
        const factor = (1 - strengths[slot]) / (1 - left * caused || 1);
        for (let index = 0; index < sets.length; index++) no[sets[index]] *= factor;
      }
      if (empty >= 0) no[empty] = 1 - causedByBystander / expected;
      for (let set = 0; set < no.length; set++) yes[set] = 1 - (no[set] *= missed);
    };
}
