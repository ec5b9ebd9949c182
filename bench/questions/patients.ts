import type { Choice, Question } from '../../core/consultation/assessment.ts';
import { appliesTo, type Course, type Evidence } from '../../core/knowledge/evidence.ts';
import { familyOf } from '../../core/knowledge/family.ts';
import { written, type FindingNode, type Model, type RiskNode } from '../../core/knowledge/model.ts';
import { patientPriors } from '../../core/knowledge/prior.ts';
import { DURATION_BANDS, SEXES, TYPICAL_DAYS } from '../../core/knowledge/vocabulary.ts';
import { kindOf } from '../../core/questions/probes/probe.ts';
import { createRandom, randomIndex, shuffled, weightedIndex, type Random } from '../../core/random.ts';

const OLDEST = 90;

export interface Presentation {
  readonly condition: number;
  /** The age, the sex and one volunteered complaint. */
  readonly opening: Evidence;
  /** The findings and risk factors that the patient has, in no order. */
  readonly present: readonly string[];
  readonly course: Omit<Course, 'finding'>;
}

/** Patients with one condition each, drawn by the square root of its prior so that rarer ones come up too. */
export function presentations(model: Model, count: number, seed: number): Presentation[] {
  const random = createRandom(seed);
  const drawn: Presentation[] = [];
  while (drawn.length < count) {
    const presentation = drawPresentation(model, random);
    if (presentation) drawn.push(presentation);
  }
  return drawn;
}

/** Nothing if the condition gives this patient no complaint. */
function drawPresentation(model: Model, random: Random): Presentation | undefined {
  const patient = { age: 1 + randomIndex(random, OLDEST), sex: SEXES[randomIndex(random, SEXES.length)] };
  const condition = weightedIndex(random, patientPriors(model, patient).map(Math.sqrt));
  const { links, risks, duration = {}, sudden = 0, episodic = 0 } = model.conditions[condition];

  const findingsFrom = (finding: FindingNode, cause?: number): FindingNode[] => {
    const family = familyOf(model, finding);
    const slot = cause === undefined ? family.conditions.length : family.conditions.indexOf(cause);
    if (slot < 0 || !appliesTo(finding.entry, patient) || random() >= family.conditional(finding)[slot]) return [];
    return [finding, ...finding.children.flatMap((child) => findingsFrom(child, cause))];
  };
  const risksFrom = (risk: RiskNode): RiskNode[] => {
    const share = Math.min(0.99, risk.entry.frequency / (risk.parent?.entry.frequency ?? 1));
    const odds = (share / (1 - share)) * (written(risks, risk.id) ?? 1);
    if (!appliesTo(risk.entry, patient) || random() >= odds / (1 + odds)) return [];
    return [risk, ...risk.children.flatMap(risksFrom)];
  };

  const roots = [...model.findings.values()].filter(({ parent }) => !parent);
  const caused = roots.flatMap((root) => findingsFrom(root, condition));
  const complaints = caused.filter((finding) => written(links, finding.id) && kindOf(finding) === 'history');
  if (complaints.length === 0) return undefined;
  const complaint =
    complaints[
      weightedIndex(
        random,
        complaints.map(({ id }) => links[id]),
      )
    ];
  const leaked = roots.flatMap((root) => findingsFrom(root));
  const risky = [...model.riskFactors.values()].filter(({ parent }) => !parent).flatMap(risksFrom);
  const band =
    DURATION_BANDS[
      weightedIndex(
        random,
        DURATION_BANDS.map((each) => duration[each] ?? 0),
      )
    ];
  return {
    condition,
    opening: { ...patient, answers: [{ id: complaint.id, state: 'present' }], presenting: [complaint.id], courses: [] },
    present: shuffled(random, [...new Set([...caused, ...leaked, ...risky])]).map(({ id }) => id),
    course: { days: TYPICAL_DAYS[band], sudden: random() < sudden, episodic: random() < episodic },
  };
}

/** The choice that is true of the patient; of several, any one. */
export function answerTo({ choices }: Question, { present, course }: Presentation): Choice {
  const byCourse = choices.find((choice) =>
    (['days', 'sudden', 'episodic'] as const).some((aspect) => choice.course?.[aspect] === course[aspect]),
  );
  const [affirmed] = present.flatMap((id) =>
    choices.filter(({ answers }) => answers.some((answer) => answer.id === id && answer.state === 'present')),
  );
  return byCourse ?? affirmed ?? choices[choices.length - 1];
}
