import type { Named, Question } from '../consultation/assessment.ts';
import { probabilityOf } from '../inference/log-space.ts';
import { familyOf } from '../knowledge/family.ts';
import { written, type FindingNode } from '../knowledge/model.ts';
import type { Urgency } from '../knowledge/vocabulary.ts';
import type { Aim } from './aims.ts';
import type { Pricing } from './pricing.ts';
import { named } from './nodes.ts';
import type { Situation } from './situation.ts';
import { EASE } from './stages.ts';

const STRIP_SIZE = 3;
/** The probability from which a condition is not to be missed. docs/questions.md has the measurements. */
const THRESHOLDS: Partial<Record<Urgency, number>> = { emergency: 0.004, 'same-day': 0.025, 'urgent-referral': 0.008 };
/** The first places of the differential are seen anyway. Only the gravest are repeated, and only if there is room. */
const IN_PLAIN_VIEW = 3;

const MOST_REASONS = 3;
/** How many times commoner a finding or risk factor must be with the condition to count as a reason. */
const LEAST_RATIO = 1.5;
/** A question's relief is the expected square of the share that it takes away: a quarter if it halves the probability. */
const LEAST_RELIEF = 0.01;
const REAL_RELIEF = 0.25;

/** The dangerous conditions among `ranked`, those furthest past their threshold first. */
export function dangersOf({ model, chances }: Situation, ranked: readonly number[]): number[] {
  const excess = (condition: number): number =>
    chances[condition] / (THRESHOLDS[model.conditions[condition].urgency ?? 'routine'] ?? Infinity);
  const byExcess = (a: number, b: number): number => excess(b) - excess(a);
  const isGrave = (condition: number): boolean => model.conditions[condition].urgency !== 'same-day';
  return [ranked.slice(IN_PLAIN_VIEW), ranked.slice(0, IN_PLAIN_VIEW).filter(isGrave)]
    .flatMap((conditions) => conditions.filter((condition) => excess(condition) >= 1).sort(byExcess))
    .slice(0, STRIP_SIZE)
    .sort(byExcess);
}

/** The present findings and risk factors that point most to a condition, one for each complaint. */
export function raisedBy(situation: Situation, condition: number): Named[] {
  const { model, problem } = situation;
  const reasons = [...problem.states]
    .filter(([, state]) => state === 'present')
    .flatMap(([id]) => {
      const [finding, risk] = [model.findings.get(id), model.riskFactors.get(id)];
      if (finding) return { node: finding, ratio: likelihoodRatio(situation, finding, condition) };
      return risk ? { node: risk, ratio: written(model.conditions[condition].risks, id) ?? 1 } : [];
    })
    .sort((a, b) => b.ratio - a.ratio)
    .filter(({ ratio }, place) => ratio >= LEAST_RATIO || place === 0);
  return reasons
    .filter(({ node }, place) => reasons.findIndex((other) => other.node.root === node.root) === place)
    .slice(0, MOST_REASONS)
    .map(({ node }) => named(node));
}

/** A finding's chance with the condition, over its chance in any such patient. */
function likelihoodRatio({ model, problem }: Situation, finding: FindingNode, condition: number): number {
  const family = familyOf(model, finding);
  const strengths = family.strengths(finding);
  const own = family.conditions.indexOf(condition);
  if (own < 0 || strengths[own] === 0) return 0;
  const usual = family.conditions.reduce(
    (sum, cause, slot) => sum + probabilityOf(problem.priorLogOdds[cause]) * strengths[slot],
    strengths[family.conditions.length],
  );
  return 1 + strengths[own] / usual;
}

/** For each danger, the question that best rules it out. Among those that give real relief, the easier is preferred. */
export function rulingOut(
  pricing: Pricing,
  dangers: readonly number[],
  listed: readonly number[],
): (Question | undefined)[] {
  const { chances, configurations } = pricing.survey;
  return dangers.map((danger) => {
    const aim: Aim = {
      weights: configurations.weights,
      gain: (rows) =>
        pricing
          .outcomes(rows, [danger])
          .reduce((sum, { chance, after }) => sum + chance * Math.max(0, 1 - after[0] / chances[danger]) ** 2, 0),
    };
    const [best] = pricing
      .probesAbout(danger)
      .map((probe) => {
        const relief = pricing.worth(probe, aim);
        return { probe, relief, ease: relief >= REAL_RELIEF ? EASE[probe.kind] : 0 };
      })
      .filter(({ relief }) => relief >= LEAST_RELIEF)
      .sort((a, b) => b.relief * b.ease - a.relief * a.ease || b.relief - a.relief);
    return best && pricing.toQuestion(best.probe, listed, [danger]);
  });
}
