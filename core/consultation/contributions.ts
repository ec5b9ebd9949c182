import { someCondition } from '../inference/at-least-one.ts';
import { logOddsUnder, type ExplainOptions } from '../inference/explain.ts';
import type { Problem } from '../inference/problem.ts';
import {
  knownStates,
  observable,
  standingAnswers,
  withAnswers,
  type Answer,
  type Course,
  type State,
  type States,
} from '../knowledge/evidence.ts';
import { familyEvidence, familyOf } from '../knowledge/family.ts';
import type { FindingNode, Model } from '../knowledge/model.ts';
import { patientProblem } from '../knowledge/patient-problem.ts';
import { riskMultipliers } from '../knowledge/risk.ts';
import { isWithin, type TreeNode } from '../knowledge/tree.ts';
import type { Situation } from '../questions/situation.ts';
import { formatCourse } from '../wording.ts';
import type { Contribution } from './assessment.ts';

/** A link of strength 1 can make a ratio infinite, which neither a bar nor JSON can hold. */
const MAX_LOG_RATIO = 20;

/** A piece of evidence, with the places of the two problems whose odds it parts. */
interface Piece extends Omit<Contribution, 'logRatio'> {
  readonly kept: number;
  readonly left: number;
}

/**
 * What each stated finding, risk factor and time course does to a condition's odds, strongest first. A complaint that
 * its stated details or its course would imply anyway is weighed with those left out, or it would always count for
 * nothing.
 */
export function contributionsTo(situation: Situation, condition: number, options: ExplainOptions): Contribution[] {
  const { model, evidence, problem } = situation;
  const stated = standingAnswers(model, evidence.answers).filter(
    (answer): answer is Answer & { state: State } => answer.state !== 'unknown',
  );
  const courses = evidence.courses.filter(({ finding }) => problem.states.get(finding) === 'present');
  const required = problem.atLeastOne ? [someCondition(model.conditions.length)] : [];
  const problems: Problem[] = [{ logOdds: problem.logOdds, present: [...problem.present, ...required] }];

  /**
   * A tree with nothing present only scales the odds, so it can be weighed alone, however many other answers there are.
   * Undefined where it rules a condition out, since nothing can be divided back out of odds of 0.
   */
  function rescaled(root: TreeNode, isKept: (answer: Answer) => boolean): Float64Array | undefined {
    const own = stated.filter(({ id }) => observable(model, id).root === root);
    const [all, kept] = [own, own.filter(isKept)].map((answers) => scaling(model, root, knownStates(model, answers)));
    const logOdds = problem.logOdds.slice();
    all.factors.forEach((factor, slot) => {
      if (slot < all.conditions.length && factor !== kept.factors[slot]) {
        logOdds[all.conditions[slot]] += Math.log(kept.factors[slot] / factor);
      }
    });
    return logOdds.includes(NaN) ? undefined : logOdds;
  }

  /** Adds the problem that lacks some evidence about one tree, and gives its place. */
  function without(root: TreeNode, gone: readonly (Answer | Course)[]): number {
    if (gone.length === 0) return 0;
    const isKept = (item: Answer | Course): boolean => !gone.includes(item);
    const scaled = problem.states.get(root.id) === 'present' ? undefined : rescaled(root, isKept);
    if (scaled) return problems.push({ ...problems[0], logOdds: scaled }) - 1;
    const variant = patientProblem(model, {
      ...withAnswers(evidence, stated.filter(isKept)),
      courses: courses.filter(isKept),
    });
    // The engine shares work between problems whose findings are the same objects.
    const present = variant.present.map(
      (causes) => (causes.id !== root.id && problem.present.find(({ id }) => id === causes.id)) || causes,
    );
    return problems.push({ logOdds: variant.logOdds, present: [...present, ...required] }) - 1;
  }

  const pieces = stated.map((answer): Piece => {
    const node = observable(model, answer.id);
    const isBelow = (id: string): boolean => isWithin(observable(model, id), node);
    const dependent = [
      ...stated.filter((other) => other !== answer && isBelow(other.id)),
      ...courses.filter(({ finding }) => isBelow(finding)),
    ];
    const [kept, left] = [without(node.root, dependent), without(node.root, [answer, ...dependent])];
    return { id: answer.id, name: node.entry.name, state: answer.state, kept, left };
  });
  for (const course of courses) {
    const { id, entry, root } = observable(model, course.finding);
    const name = `${entry.name}: ${formatCourse(course)}`;
    pieces.push({ id: `${id}??course`, name, state: 'present', kept: 0, left: without(root, [course]) });
  }

  const logOdds = logOddsUnder(problems[0], problems, [condition], options);
  return pieces
    .map(({ kept, left, ...piece }) => {
      // The odds of an impossible condition are 0 either way: no change.
      const change = logOdds[kept][0] - logOdds[left][0] || 0;
      return { ...piece, logRatio: Math.max(-MAX_LOG_RATIO, Math.min(MAX_LOG_RATIO, change)) };
    })
    .sort((a, b) => Math.abs(b.logRatio) - Math.abs(a.logRatio));
}

/** The factors that a tree's answers put on the odds of its conditions, while nothing in it is present. */
function scaling(
  model: Model,
  { id }: TreeNode,
  states: States,
): { conditions: ArrayLike<number>; factors: Float64Array } {
  const risk = model.riskFactors.get(id);
  if (risk)
    return { conditions: model.conditionsOfRoot.get(risk) ?? [], factors: riskMultipliers(model, risk, states) };
  const family = familyOf(model, model.findings.get(id) as FindingNode);
  return { conditions: family.conditions, factors: familyEvidence(family, states).spared };
}
