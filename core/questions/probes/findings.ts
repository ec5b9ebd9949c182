import { familyOf } from '../../knowledge/family.ts';
import type { FindingNode, Model } from '../../knowledge/model.ts';
import { memoize } from '../../memo.ts';
import { detailsBelow, isInPlay, isOpen, yesNoProbe, type Probe, type Survey, type Weigh } from './probe.ts';

const rootsOf = memoize((model: Model) => [...model.findings.values()].filter(({ parent }) => !parent));

/** Findings without a parent. */
export function findingProbes(survey: Survey): Probe[] {
  const weigher = noisyOr(survey);
  return rootsOf(survey.model)
    .filter((finding) => isInPlay(survey, finding) && isOpen(survey, finding))
    .map((finding) => yesNoProbe(survey, finding, weigher(finding), () => detailsBelow(survey, finding).map(weigher)));
}

/** Conditions that explain nothing so far add to the leak, so that a likely cold blunts "runny nose?". */
function noisyOr({ model, posteriors, chances, configurations }: Survey): (finding: FindingNode) => Weigh {
  const { holding } = configurations;
  // The chance that a condition is present although a configuration does not hold it.
  const bystanders = posteriors.probabilities.map((probability, condition) => {
    const held = holding[condition] ? chances[condition] || probability : 0;
    return Math.min(1, Math.max(0, probability - held) / (1 - held || 1));
  });

  return (finding) =>
    ([yes, no]) => {
      const family = familyOf(model, finding);
      const { conditions } = family;
      const strengths = family.strengths(finding);
      let missed = 1 - strengths[conditions.length];
      no.fill(1);
      for (let slot = 0; slot < conditions.length; slot++) {
        const missedByBystander = 1 - bystanders[conditions[slot]] * strengths[slot];
        missed *= missedByBystander;
        const sets = holding[conditions[slot]];
        if (!sets) continue;
        const factor = (1 - strengths[slot]) / (missedByBystander || 1);
        for (let index = 0; index < sets.length; index++) no[sets[index]] *= factor;
      }
      for (let set = 0; set < no.length; set++) yes[set] = 1 - (no[set] *= missed);
    };
}
