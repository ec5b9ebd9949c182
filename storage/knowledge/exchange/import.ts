import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError } from '../../../core/errors.ts';
import { structureFaults } from '../../../core/knowledge/checks/structure.ts';
import { buildModel } from '../../../core/knowledge/model.ts';
import { knowledgeSchema, type Knowledge } from '../../../core/knowledge/schema.ts';
import { decodeText } from '../../files.ts';
import { readNetworkFile } from '../../network-file.ts';
import { readPack } from '../pack.ts';
import { fromDdxplus } from './ddxplus/convert.ts';
import { isReleaseFile } from './ddxplus/release.ts';
import { readContent } from './file-content.ts';
import { ImportLog, type Imported, type Progress } from './imported.ts';
import { fromNetwork } from './network.ts';
import { readDelimited } from './sheets.ts';
import { fromSheets, hasKnownHeader } from './tables.ts';

/** Reads knowledge in any format that Semeion knows. It writes nothing, and throws one error that lists every fault. */
export async function importKnowledge(path: string, progress: Progress = () => {}): Promise<Imported> {
  const log = new ImportLog(path);
  progress('Reading the file');
  const { format, knowledge } = await convert(log, progress);
  log.stopIfFaulty();
  progress('Checking the knowledge');
  check(knowledge, log);
  return { format, knowledge, notes: log.notes };
}

async function convert(log: ImportLog, progress: Progress): Promise<Omit<Imported, 'notes'>> {
  const { path } = log;
  if (/\.(xls|ods|numbers)$/i.test(path)) throw new InputError(`${path} must first be saved as XLSX or CSV`);
  if (isFolder(path)) return { format: 'DDXPlus', knowledge: fromDdxplus(path, log) };
  const bytes = readContent(path);
  if (isReleaseFile(path)) return { format: 'DDXPlus', knowledge: fromDdxplus(dirname(path), log) };
  const start = bytes.toString('latin1', 0, 15);
  if (start === 'SQLite format 3') return { format: 'Knowledge pack', knowledge: readPack(path).knowledge };
  const text = start.startsWith('PK\x03\x04') ? undefined : decodeText(bytes, path);
  if (text !== undefined && (/\.json(\.gz)?$/i.test(path) || /^\s*\{\s*"/.test(text))) {
    return { format: 'Network file', knowledge: fromNetwork(path, readNetworkFile(path)) };
  }
  const sheets =
    text === undefined
      ? await (await import('./xlsx.ts')).readWorkbook(bytes, path)
      : [readDelimited(text, log, hasKnownHeader)];
  progress(`Converting ${sheets.reduce((sum, { rows }) => sum + rows.length, 0).toLocaleString('en')} rows`);
  return fromSheets(sheets, log);
}

/** A path that cannot be looked at is left for the reading to explain. */
function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function check(knowledge: Knowledge, log: ImportLog): void {
  for (const { path, message } of knowledgeSchema.safeParse(knowledge).error?.issues ?? []) {
    log.problem(path.join('.'), message);
  }
  if (knowledge.findings.some(({ id }) => id === '__proto__')) log.problem('findings', 'none can be called __proto__');
  log.stopIfFaulty();
  const model = buildModel(knowledge);
  for (const { path, message } of structureFaults(model)) log.problem(path.join('.'), message);
  log.stopIfFaulty();
  if (model.conditionsOfRoot.size === 0) throw new InputError(`${log.path} has no links`);
}
