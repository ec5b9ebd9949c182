import type { Fault } from '../../core/knowledge/checks/fault.ts';
import { structureFaults } from '../../core/knowledge/checks/structure.ts';
import { buildModel, type Model } from '../../core/knowledge/model.ts';
import { readSources } from './sources.ts';

type Check = (model: Model) => Iterable<Fault>;

/**
 * Reads the sources and lists their faults as "file:line: cause". The further checks run only on sources that are
 * sound, since one broken entry would set many of them off.
 */
export function compileSources(
  folder: string,
  furtherChecks: readonly Check[] = [],
): { model: Model; errors: string[] } {
  const sources = readSources(folder);
  const model = buildModel(sources.knowledge);
  const failures = (check: Check): string[] => [...check(model)].map(sources.describe);
  const errors = sources.errors.length > 0 ? sources.errors : failures(structureFaults);
  return { model, errors: errors.length > 0 ? errors : furtherChecks.flatMap(failures) };
}
