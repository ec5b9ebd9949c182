// Compares the hundred largest priors with new-problem visits in NAMCS: node bench/priors.ts namcs-visits.csv.gz
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Papa from 'papaparse';
import { parse } from 'yaml';
import { patientPriors } from '../core/knowledge/prior.ts';
import { readUserFile, readUserText } from '../storage/files.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { median } from './support/statistics.ts';
import { printTable } from './support/table.ts';

const COMPARED = 100;
const TOLERATED = 5;
const NEW_PROBLEM = '1';

const prefixes: Record<string, string> = parse(readUserText(join(import.meta.dirname, 'priors-icd9.yaml')), {
  schema: 'failsafe',
});
const visits = Papa.parse<Record<string, string>>(gunzipSync(readUserFile(process.argv[2])).toString(), {
  header: true,
}).data.filter(({ MAJOR }) => MAJOR === NEW_PROBLEM);
const model = loadBundledModel();
const priors = patientPriors(model, { age: null, sex: null });
const commonest = [...priors.keys()].sort((a, b) => priors[b] - priors[a]).slice(0, COMPARED);

const compared = commonest.flatMap((condition) => {
  const { id } = model.conditions[condition];
  const codes = prefixes[id]?.split(' ');
  if (!codes) console.error(`No ICD-9 code for ${id}`);
  const seen = codes && visits.filter(({ ICD9_1 }) => codes.some((code) => ICD9_1.startsWith(code))).length;
  const expected = priors[condition] * visits.length;
  return codes
    ? { Condition: id, 'Visits expected': expected, 'Visits seen': seen, Ratio: expected / Math.max(seen, 1) }
    : [];
});
const off = compared.filter(({ Ratio }) => Math.max(Ratio, 1 / Ratio) > TOLERATED);
console.log(
  `${compared.length} priors on ${visits.length} visits: median ratio ${median(compared.map(({ Ratio }) => Ratio)).toFixed(2)}, ${off.length} over ${TOLERATED} times off\n`,
);
if (off.length > 0) printTable(off);
