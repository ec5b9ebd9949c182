import { familyOf } from '../../knowledge/family.ts';
import type { FindingNode } from '../../knowledge/model.ts';
import {
  detailsBelow,
  isInPlay,
  isOpen,
  multiplyOut,
  yesNoProbe,
  type Probe,
  type Survey,
  type Weigh,
} from './probe.ts';

/** Findings without a parent. */
export function findingProbes(survey: Survey): Probe[] {
  const weigher =
    (finding: FindingNode): Weigh =>
    (rows) =>
      weighFinding(survey, finding, rows);
  const probes: Probe[] = [];
  for (const finding of survey.model.findings.values()) {
    if (finding.parent || !isOpen(survey, finding) || !isInPlay(survey, finding)) continue;
    probes.push(yesNoProbe(survey, finding, weigher(finding), () => detailsBelow(survey, finding).map(weigher)));
  }
  return probes;
}

/** A noisy-OR. Conditions that explain nothing so far add to the leak, so a likely cold blunts "runny nose?". */
function weighFinding(survey: Survey, finding: FindingNode, [yes, no]: readonly Float64Array[]): void {
  const { model, posteriors, chances, configurations } = survey;
  const family = familyOf(model, finding);
  const { conditions } = family;
  const strengths = family.strengths(finding);
  const missedByBystander = (slot: number): number => {
    const condition = conditions[slot];
    const explaining = configurations.holding[condition] ? chances[condition] : 0;
    const bystander = Math.max(0, posteriors.probabilities[condition] - explaining) / (1 - explaining || 1);
    return 1 - Math.min(1, bystander) * strengths[slot];
  };
  let missed = 1 - strengths[conditions.length];
  for (let slot = 0; slot < conditions.length; slot++) missed *= missedByBystander(slot);
  multiplyOut(no, missed, configurations, conditions, (slot) => (1 - strengths[slot]) / (missedByBystander(slot) || 1));
  for (let set = 0; set < no.length; set++) yes[set] = 1 - no[set];
}
