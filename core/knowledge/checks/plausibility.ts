import { explainingChances, rankConditions } from '../../consultation/differential.ts';
import { solve } from '../../inference/solve.ts';
import { formatPatient } from '../../wording.ts';
import { patientProblem } from '../patient-problem.ts';
import type { Model } from '../model.ts';
import { patientPriors } from '../prior.ts';
import type { Condition } from '../schema.ts';
import { typicalPresentation } from '../typical.ts';
import { SEXES } from '../vocabulary.ts';
import type { Fault } from './fault.ts';

const CHECKED_AGES = [0, 3, 8, 15, 25, 40, 55, 70, 85];
const PRIOR_SUM = { least: 0.75, most: 1.35 };
const TOP = 3;
/** The cosine of two conditions' strengths above which no finding can be relied on to part them. */
const MAX_LIKENESS = 0.96;
const TELLING_ODDS_RATIO = 10;

/** The priors of each age and sex should add up to about one new condition per consultation. */
export function* priorFaults(model: Model): Generator<Fault> {
  for (const sex of SEXES) {
    for (const age of CHECKED_AGES) {
      const sum = patientPriors(model, { age, sex }).reduce((total, prior) => total + prior, 0);
      if (sum >= PRIOR_SUM.least && sum <= PRIOR_SUM.most) continue;
      yield {
        path: ['population', 'consultations', sex],
        message: `the priors add up to ${sum.toFixed(2)} for "${formatPatient({ age, sex })}", not to about 1`,
      };
    }
  }
}

/** Each condition should reach the top three on its own typical presentation. */
export function* presentationFaults(model: Model): Generator<Fault> {
  for (const [condition, { id }] of model.conditions.entries()) {
    const problem = patientProblem(model, typicalPresentation(model, condition));
    const leaders = rankConditions(explainingChances(problem, solve(problem))).slice(0, TOP);
    if (leaders.includes(condition)) continue;
    const names = leaders.map((leader) => model.conditions[leader].id).join(', ');
    yield { path: ['conditions', id], message: `its typical presentation puts ${names} above it` };
  }
}

/** Pairs of conditions that nothing tells apart would split one probability between them. */
export function* twinFaults({ conditions }: Model): Generator<Fault> {
  const lengths = conditions.map(({ links }) => Math.hypot(...Object.values(links)));
  const earlier = new Map<string, { condition: number; strength: number }[]>();
  for (const [condition, entry] of conditions.entries()) {
    const products = new Float64Array(condition);
    for (const [finding, strength] of Object.entries(entry.links)) {
      const others = earlier.get(finding) ?? [];
      for (const other of others) products[other.condition] += strength * other.strength;
      earlier.set(finding, [...others, { condition, strength }]);
    }
    for (const [other, product] of products.entries()) {
      if (
        product / (lengths[condition] * lengths[other]) > MAX_LIKENESS &&
        !differInPatients(entry, conditions[other])
      ) {
        yield { path: ['conditions', entry.id], message: `nothing tells it apart from "${conditions[other].id}"` };
      }
    }
  }
}

function differInPatients(a: Condition, b: Condition): boolean {
  const ratios = Object.keys({ ...a.risks, ...b.risks }).map((id) => (a.risks?.[id] ?? 1) / (b.risks?.[id] ?? 1));
  return (
    Math.abs((a.female ?? 0.5) - (b.female ?? 0.5)) === 1 ||
    ratios.some((ratio) => Math.max(ratio, 1 / ratio) >= TELLING_ODDS_RATIO)
  );
}
