import { InvalidArgumentError, Option, type Command } from 'commander';
import { assess } from '../../core/consultation/assess.ts';
import type { Assessment, Candidate } from '../../core/consultation/assessment.ts';
import { findingsOf, type ConsultationFindings } from '../../core/consultation/findings.ts';
import { toSnapshot, type Snapshot } from '../../core/consultation/snapshot.ts';
import { EMPTY_STATE, type ConsultationState } from '../../core/consultation/state.ts';
import { atPlace, InputError } from '../../core/errors.ts';
import { knownStates, observable } from '../../core/knowledge/evidence.ts';
import { buildModel, type Model } from '../../core/knowledge/model.ts';
import { MAX_AGE, type Sex } from '../../core/knowledge/vocabulary.ts';
import { adoptFiling } from '../../core/notes/filing.ts';
import manifest from '../../package.json' with { type: 'json' };
import { readUserText } from '../../storage/files.ts';
import { BUNDLED_FILING, BUNDLED_PACK, loadModel } from '../../storage/knowledge/bundled.ts';
import { readPack } from '../../storage/knowledge/pack.ts';
import { parseAge, parseSex } from '../patient-options.ts';

/** Each format loads only its own code. */
const REPORTS = {
  table: async (snapshot: Snapshot) => (await import('../differential-table.ts')).differentialTable(snapshot),
  text: async (snapshot: Snapshot) =>
    (await import('../../core/report/text.ts')).textReport(snapshot, { suggestions: true }),
  html: async (snapshot: Snapshot) => (await import('../../core/report/html.ts')).htmlReport(snapshot, {}),
  fhir: async (snapshot: Snapshot) =>
    JSON.stringify((await import('../../core/report/fhir.ts')).fhirReport(snapshot), null, 2),
};

interface Options {
  age?: number;
  sex?: Sex;
  format: keyof typeof REPORTS | 'json';
  author: string;
  cases?: string;
  knowledge?: string;
}

export function register(program: Command): void {
  program
    .command('diagnose')
    .description('read a note and list the likeliest diagnoses')
    .argument('[text]', 'the note, as a GP would type it')
    .option('--age <years>', "the patient's age", required(parseAge, `Give an age in years, from 0 to ${MAX_AGE}.`))
    .option('--sex <sex>', 'female or male', required(parseSex, 'Give female or male.'))
    .addOption(new Option('--format <format>').choices(['json', ...Object.keys(REPORTS)]).default('table'))
    .option('--author <name>', 'the clinician whom a report names', '')
    .addOption(new Option('--cases <file>', 'one JSON case a line').conflicts(['age', 'sex']))
    .option('--knowledge <pack>', 'a knowledge pack in place of the bundled one')
    .action(async (text: string | undefined, options: Options) => {
      if (options.cases !== undefined && text === undefined) await diagnoseCases(options.cases, options.knowledge);
      else if (options.cases === undefined && text !== undefined) console.log(await diagnoseNote(text, options));
      else throw new InputError('Give either a note in quotes or --cases FILE');
    });
}

function required<T>(parse: (text: string) => T | undefined, advice: string): (text: string) => T {
  return (text) => {
    const value = parse(text);
    if (value === undefined) throw new InvalidArgumentError(advice);
    return value;
  };
}

async function diagnoseNote(note: string, { age, sex, format, author, knowledge: pack }: Options): Promise<string> {
  const { knowledge, checksum } = readPack(pack ?? BUNDLED_PACK);
  const model = buildModel(knowledge);
  if (!pack) adoptFiling(model, JSON.parse(readUserText(BUNDLED_FILING)));
  const state = { ...EMPTY_STATE, age: age ?? null, sex: sex ?? null, note };
  if (format === 'json') return JSON.stringify(diagnoseAsJson(model, 'note', state));
  const findings = findingsOf(model, state);
  const provenance = {
    id: crypto.randomUUID(),
    startedAt: new Date().toISOString(),
    author,
    knowledge: { ...knowledge.about, checksum },
    appVersion: manifest.version,
  };
  return REPORTS[format](toSnapshot(provenance, state, findings, assess(model, findings.evidence)));
}

async function diagnoseCases(file: string, pack: string | undefined): Promise<void> {
  const [{ caseSchema }, { readJsonLines }] = await Promise.all([
    import('../cases.ts'),
    import('../../storage/json-files.ts'),
  ]);
  const cases = readJsonLines(file, caseSchema);
  const model = loadModel(pack);
  for (const { value, place } of cases) {
    const state = { ...EMPTY_STATE, age: value.age, sex: value.sex, note: value.text };
    console.log(JSON.stringify(atPlace(place, () => diagnoseAsJson(model, value.id, state))));
  }
}

function diagnoseAsJson(model: Model, id: string | number, state: ConsultationState): object {
  const started = performance.now();
  const findings = findingsOf(model, state);
  const assessment = assess(model, findings.evidence);
  return { id, ms: Number((performance.now() - started).toFixed(2)), ...toJson(model, findings, assessment) };
}

function toJson(model: Model, { evidence }: ConsultationFindings, assessment: Assessment): object {
  const known = [...knownStates(model, evidence.answers)].map(([id, state]) => ({
    id,
    name: observable(model, id).entry.name,
    state,
  }));
  const brief = ({ id, name, icd10, probability, urgency }: Candidate): object => ({
    id,
    name,
    icd10: icd10 ?? null,
    probability,
    urgency,
  });
  return {
    age: evidence.age,
    sex: evidence.sex,
    engine: assessment.engine,
    findings: known.filter(({ id }) => model.findings.has(id)),
    riskFactors: known.filter(({ id }) => model.riskFactors.has(id)),
    courses: evidence.courses,
    differential: assessment.differential.map(brief),
    dontMiss: assessment.dontMiss.map(brief),
    alerts: assessment.alerts,
    unexplained: assessment.unexplained,
    questions: assessment.questions.map(({ id, text, gain, stage }) => ({ id, text, gain, stage })),
  };
}
