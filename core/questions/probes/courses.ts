import type { Course } from '../../knowledge/evidence.ts';
import type { Population } from '../../knowledge/schema.ts';
import { addTimeCourse, durationShare } from '../../knowledge/time-course.ts';
import { TYPICAL_DAYS } from '../../knowledge/vocabulary.ts';
import { formatDays } from '../../wording.ts';
import { about, kindOf, multiplyOut, type Probe, type Survey, type Wording } from './probe.ts';

type Aspect = Exclude<keyof Course, 'finding'>;

interface Option {
  readonly label: string;
  readonly value: number | boolean;
  /** Among complaints in general. */
  readonly share: number;
}

const ASPECTS: readonly { aspect: Aspect; text: string; options: (usual: Population) => Option[] }[] = [
  {
    aspect: 'days',
    text: 'How long has it been going on?',
    options: ({ duration }) =>
      Object.values(TYPICAL_DAYS).map((days) => ({
        label: `About ${formatDays(days)}`,
        value: days,
        share: durationShare(duration, days),
      })),
  },
  {
    aspect: 'sudden',
    text: 'Did it start suddenly or gradually?',
    options: ({ sudden }) => eitherOr('Suddenly', 'Gradually', sudden),
  },
  {
    aspect: 'episodic',
    text: 'Does it come and go, or is it constant?',
    options: ({ episodic }) => eitherOr('Comes and goes', 'Constant', episodic),
  },
];

function eitherOr(ifTrue: string, ifFalse: string, share: number): Option[] {
  return [
    { label: ifTrue, value: true, share },
    { label: ifFalse, value: false, share: 1 - share },
  ];
}

/** Duration, onset and pattern. An illness has one course, so each is asked once, of the first complaint. */
export function courseProbes(survey: Survey): Probe[] {
  const { model, evidence, problem, configurations, skipped } = survey;
  const usual = model.knowledge.population;
  const complaint = problem.present
    .flatMap(({ id }) => model.findings.get(id) ?? [])
    .find((finding) => kindOf(finding) === 'history');
  if (!usual || !complaint) return [];
  const known = evidence.courses.filter(({ finding }) => problem.states.get(finding) === 'present');
  const finding =
    known.find((course) => model.findings.get(course.finding)?.root === complaint)?.finding ?? complaint.id;
  const conditions = model.conditionsOfRoot.get(complaint) ?? [];

  return ASPECTS.flatMap(({ aspect, text, options }): Probe[] => {
    const id = `${complaint.id}??${aspect}`;
    if (skipped.has(id) || known.some((course) => course[aspect] !== undefined)) return [];
    const choices = options(usual).map(({ label, value, share }) => {
      const course: Course = { finding, [aspect]: value };
      const logRatios = new Float64Array(model.conditions.length);
      addTimeCourse(model, [course], logRatios);
      return { label, course, share, logRatios };
    });
    const weigh = (rows: readonly Float64Array[]): void =>
      choices.forEach(({ share, logRatios }, choice) =>
        multiplyOut(rows[choice], share, configurations, conditions, (slot) => Math.exp(logRatios[conditions[slot]])),
      );
    const word = (): Wording => ({
      text: about(survey, complaint, text),
      form: 'choice',
      choices: choices.map(({ label, course }) => ({ label, answers: [], course })),
    });
    return [{ id, kind: 'history', topic: complaint, choiceCount: choices.length, weigh, word }];
  });
}
