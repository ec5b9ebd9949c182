// node bench/scale.ts [--seed N]
// Each feature at the usual size and at ten times it. It leaves the large pack, and a policy that names it, in .cache.
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { assessmentFrom } from '../core/consultation/assess.ts';
import { explain } from '../core/consultation/explain.ts';
import { findingsOf } from '../core/consultation/findings.ts';
import { toSnapshot } from '../core/consultation/snapshot.ts';
import { solve } from '../core/inference/solve.ts';
import { patientProblem } from '../core/knowledge/patient-problem.ts';
import { search } from '../core/knowledge/search.ts';
import { readNote } from '../core/notes/read-note.ts';
import { fhirReport } from '../core/report/fhir.ts';
import { htmlReport } from '../core/report/html.ts';
import { textReport } from '../core/report/text.ts';
import { APP_ROOT } from '../storage/app-root.ts';
import { BUNDLED_PACK, loadModel } from '../storage/knowledge/bundled.ts';
import { writePack } from '../storage/knowledge/pack.ts';
import { consultations } from './scale/consultations.ts';
import { enlarge } from './scale/enlarge.ts';
import { median, processorTimed, quantile, timed } from './support/statistics.ts';
import { printTable } from './support/table.ts';
import { longNote, NOTES } from './window/notes.ts';

const WARM_UP = 20;
const CASES = 100;
const seed = Number(parseArgs({ options: { seed: { type: 'string' } } }).values.seed ?? Date.now() % 1e6);
const folder = join(APP_ROOT, '.cache', 'bench');
const largePack = join(folder, 'large.sqlite');

type Times = Map<string, number[]>;

function inConsultation(pack: string, answers: number, words: number): Times {
  const model = loadModel(pack);
  const times: Times = new Map();
  const provenance = {
    id: crypto.randomUUID(),
    startedAt: new Date().toISOString(),
    author: 'Dr Bench',
    knowledge: { ...model.knowledge.about, checksum: '' },
    appVersion: '',
  };
  consultations(model, WARM_UP + CASES, answers, seed).forEach((state, index) => {
    function time<T>(feature: string, action: () => T): T {
      const { result, ms } = processorTimed(action);
      if (index >= WARM_UP) times.set(feature, [...(times.get(feature) ?? []), ms]);
      return result;
    }
    const note = `${NOTES[index % NOTES.length]}. ${longNote(words)}`;
    const findings = findingsOf(model, state);
    const { evidence, stated } = findings;
    time('Search for a finding', () => search(model, 'findings', stated[0].name.slice(0, 1 + (index % 8)), 20));
    time('Read a note', () => readNote(model, note, state));
    const [problem, posteriors] = time('Posteriors', () => {
      const reduced = patientProblem(model, evidence);
      return [reduced, solve(reduced)] as const;
    });
    const assessment = time("Questions, don't-miss and alerts", () =>
      assessmentFrom(model, evidence, problem, posteriors),
    );
    const [first] = assessment.differential;
    time('Search for a condition', () => search(model, 'conditions', first.name.slice(0, 1 + (index % 8)), 20));
    time('Explain a condition', () => explain(model, evidence, first.id));
    const snapshot = toSnapshot(provenance, { ...state, note }, findings, assessment);
    time('Text report', () => textReport(snapshot, { suggestions: true }));
    time('Printed report', () => htmlReport(snapshot, {}));
    time('FHIR report', () => JSON.stringify(fhirReport(snapshot)));
  });
  return times;
}

/** Each run is a new process of the command as it is installed. */
function onCommandLine(pack: string, words: number): Times {
  const runs = (count: number, ...args: string[]): number[] =>
    Array.from({ length: count }, () => {
      const command = [join(APP_ROOT, 'scripts', 'semeion.mjs'), ...args];
      return timed(() => execFileSync(process.execPath, command, { stdio: 'pipe' })).ms;
    });
  const table = join(folder, 'table.csv');
  const knowledge = pack === BUNDLED_PACK ? [] : ['--knowledge', pack];
  return new Map([
    ['`diagnose`, a short note', runs(12, 'diagnose', NOTES[2], ...knowledge).slice(2)],
    ['`diagnose`, a long note', runs(5, 'diagnose', longNote(words), ...knowledge)],
    ['`knowledge export`, CSV', runs(1, 'knowledge', 'export', ...knowledge, '--out', table)],
    ['`knowledge import`, CSV', runs(1, 'knowledge', 'import', table, '--out', join(folder, 'imported.sqlite'))],
  ]);
}

mkdirSync(folder, { recursive: true });
writePack(largePack, enlarge(loadModel(), 8000, seed));
writeFileSync(join(folder, 'policy.json'), JSON.stringify({ knowledgePack: largePack }));

const usual = new Map([...inConsultation(BUNDLED_PACK, 20, 500), ...onCommandLine(BUNDLED_PACK, 500)]);
const large = new Map([...inConsultation(largePack, 200, 5000), ...onCommandLine(largePack, 5000)]);
console.log(
  `Milliseconds, seed ${seed}. Usual: bundled knowledge, 20 answers, 500 words. Large: 8,000 conditions, 200, 5,000.\n`,
);
printTable(
  [...usual].map(([feature, times]) => ({
    Feature: feature,
    'Usual, median': median(times),
    'Usual, 95th percentile': quantile(times, 0.95),
    'Large, median': median(large.get(feature) as number[]),
    'Large, 95th percentile': quantile(large.get(feature) as number[], 0.95),
  })),
);
