import type { Finding } from '../../../../core/knowledge/schema.ts';
import type { Evidence, Release } from './release.ts';

/** DDXPlus's patients have no symptom without a cause. A little leak lets a list survive one odd answer. */
export const LEAK = 1e-6;
/**
 * The usual share of a value that was never counted for a condition. Only one of a patient's multi-choice values was
 * counted, so such a value is far from ruled out.
 */
const UNSEEN_SHARE = { single: 0.005, multiple: 0.1 };

const LEAD_IN =
  /^(do you (currently )?(have|feel like|feel|suffer from)|are you (experiencing|feeling)|have you (recently |ever )?(had|noticed|felt|been diagnosed with))( that)?( an?| any)? /i;

/** As DDXPlus's patient files write it. */
export function valueId({ name }: Evidence, value: string): string {
  return `${name}_@_${value}`;
}

/** The finding that an evidence's values refine: the question that leads to it, or else the evidence itself. */
export function parentOf({ evidences }: Release, evidence: Evidence): Evidence {
  return evidences.get(evidence.code_question) ?? evidence;
}

/** Where an evidence is its own parent, its default value is the answer "no" and not a detail. */
export function valuesOf(release: Release, evidence: Evidence): string[] {
  const isOwnParent = parentOf(release, evidence) === evidence;
  return evidence['possible-values'].filter((value) => !isOwnParent || value !== evidence.default_value);
}

/** A binary evidence becomes a finding; one with values becomes a grouped question with a detail for each. */
export function toFindings(release: Release, linked: ReadonlySet<string>): Finding[] {
  const evidences = [...release.evidences.values()];
  const groups = Map.groupBy(
    evidences.filter(({ data_type }) => data_type !== 'B'),
    (evidence) => parentOf(release, evidence),
  );
  return evidences
    .filter((evidence) => evidence.data_type === 'B' || groups.has(evidence))
    .flatMap((root): Finding[] => {
      const members = groups.get(root) ?? [];
      const questions = members.map((each) => [each.name, each === root ? 'Which one?' : each.question_en]);
      return [
        {
          id: root.name,
          ...wordings(root.question_en),
          ask: root.question_en,
          leak: LEAK,
          groups: members.length > 0 ? Object.fromEntries(questions) : undefined,
        },
        ...members.flatMap((evidence) => toDetails(release, evidence, linked)),
      ];
    });
}

/** With figures, a value that no patient had is not offered. Without, all values are equally likely. */
function toDetails(release: Release, evidence: Evidence, linked: ReadonlySet<string>): Finding[] {
  const all = valuesOf(release, evidence);
  const counted = all.filter((value) => linked.has(valueId(evidence, value)));
  const topic = evidence.question_en.replace(/[?:]\s*$/, '');
  return (counted.length > 0 ? counted : all).map((value) => ({
    id: valueId(evidence, value),
    name: `${topic}: ${evidence.value_meaning[value]?.en ?? value}`,
    parent: parentOf(release, evidence).name,
    group: evidence.name,
    share: counted.length > 0 ? UNSEEN_SHARE[evidence.data_type === 'M' ? 'multiple' : 'single'] : 1 / all.length,
  }));
}

/** The release has only questions. "Do you have a fever (felt or measured)?" is named "Fever", so a note can say it. */
function wordings(question: string): Pick<Finding, 'name'> {
  const name = question.replace(LEAD_IN, '').replace(/\s*\([^)]*\)|\?\s*$/g, '');
  return { name: name.charAt(0).toUpperCase() + name.slice(1) };
}
