// The time from evidence to a whole assessment on the bundled knowledge, and how well a question foretells its moves.
// node bench/questions-latency.ts
import { assess } from '../core/consultation/assess.ts';
import { explainingChances } from '../core/consultation/differential.ts';
import { solve } from '../core/inference/solve.ts';
import { observable, type Evidence } from '../core/knowledge/evidence.ts';
import { patientProblem } from '../core/knowledge/patient-problem.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { presentations, type Presentation } from './questions/patients.ts';
import { median, processorTimed, quantile } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const SIZES = [1, 3, 6, 9, 12];
const CASES = 200;
const CASES_FOR_MOVES = 20;

const model = loadBundledModel();

/** So many of the patient's complaints with all their details, and as many denials; nothing if there are fewer. */
function evidenceWith({ opening, present, condition }: Presentation, size: number): Evidence | [] {
  const rootOf = (id: string): string => observable(model, id).root.id;
  const own = [...new Set(Object.keys(model.conditions[condition].links).map(rootOf))];
  const complaints = own.filter((id) => present.includes(id)).slice(0, size);
  if (complaints.length < size) return [];
  const answers = [
    ...present.filter((id) => complaints.includes(rootOf(id))).map((id) => ({ id, state: 'present' as const })),
    ...own
      .filter((id) => !present.includes(id))
      .slice(0, size)
      .map((id) => ({ id, state: 'absent' as const })),
  ];
  return { ...opening, answers };
}

/** How far each move that a question shows is from the figure that the answer then gives. */
function moveErrors(evidence: Evidence): number[] {
  return assess(model, evidence).questions.flatMap(({ choices }) =>
    choices.flatMap(({ answers, course, moves }) => {
      const answered = { ...evidence, answers: [...evidence.answers, ...answers], courses: course ? [course] : [] };
      const problem = patientProblem(model, answered);
      const chances = explainingChances(problem, solve(problem));
      return moves.map(({ id, to }) => Math.abs(to - chances[model.conditionIndex.get(id) ?? -1]));
    }),
  );
}

const patients = presentations(model, 20 * CASES, 1);
for (const { opening } of patients.slice(-CASES)) assess(model, opening);

printTable(
  SIZES.map((size) => {
    const cases = patients.flatMap((patient) => evidenceWith(patient, size)).slice(0, CASES);
    const times = cases.map((evidence) => processorTimed(() => assess(model, evidence)).ms);
    return {
      'Present complaints': size,
      Cases: cases.length,
      'Median, ms': median(times),
      '95th percentile, ms': quantile(times, 0.95),
      'Error of a move, 95th percentile, points':
        100 * quantile(cases.slice(0, CASES_FOR_MOVES).flatMap(moveErrors), 0.95),
    };
  }),
);
