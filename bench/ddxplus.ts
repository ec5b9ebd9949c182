// node bench/ddxplus.ts FOLDER [PATIENTS.csv]
// Imports DDXPlus, then interviews its patients from their first complaint with the consultation's own questions.
import { join } from 'node:path';
import Papa from 'papaparse';
import { sum } from 'simple-statistics';
import { z } from 'zod';
import { assess } from '../core/consultation/assess.ts';
import type { Question } from '../core/consultation/assessment.ts';
import type { Answer } from '../core/knowledge/evidence.ts';
import { buildModel } from '../core/knowledge/model.ts';
import { readUserText } from '../storage/files.ts';
import { readRelease } from '../storage/knowledge/exchange/ddxplus/release.ts';
import { importKnowledge } from '../storage/knowledge/exchange/import.ts';
import { printTable } from './support/table.ts';

const MOST_QUESTIONS = 10;

const [folder, patientFile = join(folder ?? '', 'patients_stratified_588.csv')] = process.argv.slice(2);
if (!folder) throw new Error('Usage: node bench/ddxplus.ts FOLDER [PATIENTS.csv]');

const model = buildModel((await importKnowledge(folder)).knowledge);
const release = readRelease(folder);
const rowSchema = z.object({ PATHOLOGY: z.string(), EVIDENCES: z.string(), INITIAL_EVIDENCE: z.string() });

const patients = Papa.parse(readUserText(patientFile), { header: true, skipEmptyLines: true }).data.map((line) => {
  const row = rowSchema.parse(line);
  const listed = Array.from(row.EVIDENCES.matchAll(/'([^']*)'|"([^"]*)"/g), (match) => match[1] ?? match[2]);
  // A value of an evidence that is its own parent, such as the region travelled to, says yes to that parent.
  const ownParents = listed
    .map((id) => model.findings.get(id))
    .flatMap((node) => (node?.parent?.id === node?.entry.group ? (node?.root.id ?? []) : []));
  return {
    condition: release.conditions.get(row.PATHOLOGY)?.['cond-name-eng'],
    share: release.statistics.get(row.PATHOLOGY)?.prior ?? 1,
    first: row.INITIAL_EVIDENCE,
    present: new Set([...listed, ...ownParents]),
  };
});
type Patient = (typeof patients)[number];

/** A patient picks the first choice that is true, as a GP clicks one. With `namesAll`, every true one counts. */
function answer({ choices }: Question, { present }: Patient, namesAll: boolean): Answer[] {
  const isTrue = ({ id, state }: Answer): boolean => present.has(id) === (state === 'present');
  const fitting = choices.filter(({ answers }) => answers.every(isTrue));
  return fitting.slice(0, namesAll ? undefined : 1).flatMap(({ answers }) => answers);
}

/** After each number of questions: whether the true condition leads, and whether Semeion would stop asking. */
function interview(patient: Patient, namesAll: boolean): { isRight: boolean; settled: boolean }[] {
  const answers: Answer[] = [{ id: patient.first, state: 'present' }];
  return Array.from({ length: MOST_QUESTIONS + 1 }, () => {
    const { differential, questions, settled } = assess(model, { age: null, sex: null, answers, courses: [] });
    if (questions.length > 0) answers.push(...answer(questions[0], patient, namesAll));
    return { isRight: differential[0]?.id === patient.condition, settled };
  });
}

/** The ceiling: whether the true condition leads once every finding is known. */
function isRightOnAll({ present, condition }: Patient): boolean {
  const answers = Array.from(model.findings.values())
    .filter(({ id, parent }) => present.has(id) || !parent)
    .map(({ id }): Answer => ({ id, state: present.has(id) ? 'present' : 'absent' }));
  return assess(model, { age: null, sex: null, answers, courses: [] }).differential[0]?.id === condition;
}

const counts = Map.groupBy(patients, ({ condition }) => condition);
const MIXES = {
  'As in the file': patients.map(() => 1),
  'Weighted to the natural mix': patients.map(({ condition, share }) => share / (counts.get(condition)?.length ?? 1)),
};

console.log(`${patients.length} patients, ${release.statistics.size} conditions with figures`);
console.log(
  `Top-1 with everything known: ${((100 * patients.filter(isRightOnAll).length) / patients.length).toFixed(1)}%\n`,
);
printTable(
  [false, true].flatMap((namesAll) => {
    const interviews = patients.map((patient) => interview(patient, namesAll));
    const stops = interviews.map((steps) =>
      steps.findIndex(({ settled }, asked) => settled || asked === MOST_QUESTIONS),
    );
    return Object.entries(MIXES).map(([mix, weights]) => {
      const mean = (of: (patient: number) => number | boolean): number =>
        sum(weights.map((weight, patient) => weight * Number(of(patient)))) / sum(weights);
      const topOne = (asked: (patient: number) => number): string =>
        `${(100 * mean((patient) => interviews[patient][asked(patient)].isRight)).toFixed(1)}%`;
      return {
        'A grouped question gets': namesAll ? 'Every true answer' : 'One answer',
        Patients: mix,
        'Top-1 after 5': topOne(() => 5),
        [`After ${MOST_QUESTIONS}`]: topOne(() => MOST_QUESTIONS),
        'Questions until settled': mean((patient) => stops[patient]),
        'Top-1 then': topOne((patient) => stops[patient]),
      };
    });
  }),
);
