import type { Course } from '../../knowledge/evidence.ts';
import { familyOf } from '../../knowledge/family.ts';
import type { FindingNode, Model } from '../../knowledge/model.ts';
import type { Population } from '../../knowledge/schema.ts';
import { addTimeCourse, durationShare } from '../../knowledge/time-course.ts';
import { TYPICAL_DAYS } from '../../knowledge/vocabulary.ts';
import { memoize } from '../../memo.ts';
import { formatDays } from '../../wording.ts';
import { about, kindOf, multiplyOut, type Probe, type Survey, type Weigh, type Wording } from './probe.ts';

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

/** For each aspect's answers to one complaint, the factor on the odds of each of the complaint's conditions. */
const answersOf = memoize((model: Model) =>
  memoize((complaint: FindingNode) => {
    const usual = model.knowledge.population;
    const { conditions } = familyOf(model, complaint);
    return ASPECTS.map(({ aspect, options }) =>
      (usual ? options(usual) : []).map(({ label, value, share }) => {
        const course: Course = { finding: complaint.id, [aspect]: value };
        const logRatios = new Float64Array(model.conditions.length);
        addTimeCourse(model, [course], logRatios);
        return { label, course, share, factors: Float64Array.from(conditions, (each) => Math.exp(logRatios[each])) };
      }),
    );
  }),
);

/** Duration, onset and pattern. An illness has one course, so each is asked once, of the first complaint. */
export function courseProbes(survey: Survey): Probe[] {
  const { model, evidence, problem, configurations, skipped } = survey;
  const presentFindings = (ids: readonly string[]): FindingNode[] =>
    ids.filter((id) => problem.states.get(id) === 'present').flatMap((id) => model.findings.get(id) ?? []);
  const known = evidence.courses.filter(({ finding }) => problem.states.get(finding) === 'present');
  const complaint = presentFindings([
    ...known.map(({ finding }) => finding),
    ...evidence.answers.map(({ id }) => id),
  ]).find((finding) => kindOf(finding) === 'history');
  if (!model.knowledge.population || !complaint) return [];
  const { conditions } = familyOf(model, complaint);

  return ASPECTS.flatMap(({ aspect, text }, place): Probe[] => {
    const id = `${complaint.root.id}??${aspect}`;
    if (skipped.has(id) || known.some((course) => course[aspect] !== undefined)) return [];
    const choices = answersOf(model)(complaint)[place];
    const weigh: Weigh = (rows) =>
      choices.forEach(({ share, factors }, choice) =>
        multiplyOut(rows[choice], share, configurations, conditions, factors),
      );
    const word = (): Wording => ({
      text: about(survey, complaint, text),
      form: 'choice',
      choices: choices.map(({ label, course }) => ({ label, answers: [], course })),
    });
    return [{ id, kind: 'history', topic: complaint, choiceCount: choices.length, weigh, word }];
  });
}
