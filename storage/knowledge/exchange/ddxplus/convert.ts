import type { Condition, Knowledge } from '../../../../core/knowledge/schema.ts';
import type { Urgency } from '../../../../core/knowledge/vocabulary.ts';
import { shiftPoint } from '../cells.ts';
import { plainKnowledge, type ImportLog } from '../imported.ts';
import { LEAK, parentOf, toFindings, valueId, valuesOf } from './findings.ts';
import { readRelease, type Evidence, type Release, type ReleaseCondition, type Statistics } from './release.ts';

/**
 * Each DDXPlus patient has exactly one condition, whereas Semeion's conditions are independent. Priors of a hundredth
 * of the case mix keep their ratios and make a second condition improbable.
 */
const PRIOR_PLACES = -2;
const STRENGTH_WITHOUT_FIGURES = 0.5;
/** The figures put 1e-7 for a value that no patient had. */
const LEAST_COUNTED_SHARE = 1e-6;
/** For one of several values that a patient may have together. */
const MAX_VALUE_CHANCE = 0.9;
const URGENCY_BY_SEVERITY: Partial<Record<number, Urgency>> = { 1: 'emergency', 2: 'same-day' };

type Link = [finding: string, strength: number];

export function fromDdxplus(folder: string, log: ImportLog): Knowledge {
  const release = readRelease(folder);
  const conditions = Array.from(release.conditions, ([key, entry]) =>
    toCondition(release, entry, release.statistics.get(key), log),
  );
  const findings = toFindings(release, new Set(conditions.flatMap(({ links }) => Object.keys(links))));
  for (const { name, leak } of findings) if (leak) log.note(`Leak ${LEAK}, as none is given`, name);
  return plainKnowledge(
    folder,
    { conditions, findings },
    {
      name: 'DDXPlus',
      origin: 'DDXPlus (Fansi Tchango et al. 2022, CC BY)',
      notice: 'The knowledge comes from DDXPlus, a synthetic data set for research, and is not meant for patient care.',
    },
  );
}

function toCondition(
  release: Release,
  entry: ReleaseCondition,
  statistics: Statistics | undefined,
  log: ImportLog,
): Condition {
  const id = entry['cond-name-eng'];
  const links = Object.keys({ ...entry.symptoms, ...entry.antecedents }).flatMap((name): Link[] => {
    const evidence = release.evidences.get(name);
    if (!evidence) return log.problem(`condition "${id}"`, `unknown evidence "${name}"`) ?? [];
    if (statistics)
      return countedLinks(release, evidence, statistics, () =>
        log.note('Left out, as no patient had it', `${id} → ${name}`),
      );
    const root = evidence.data_type === 'B' ? evidence : parentOf(release, evidence);
    if (root === evidence)
      log.note(`Strength ${STRENGTH_WITHOUT_FIGURES}, as there are no figures for the condition`, `${id} → ${name}`);
    return [[root.name, STRENGTH_WITHOUT_FIGURES]];
  });
  log.note(`Prior of a hundredth of ${statistics ? 'its' : 'an equal'} share of the patients`, id);
  const urgency = URGENCY_BY_SEVERITY[entry.severity] ?? 'routine';
  log.note(`Urgency "${urgency}", from DDXPlus's severity`, id);
  return {
    id,
    name: id,
    icd10: /^[A-Z]\d\d(\.\d+)?/.exec(entry['icd10-id'].toUpperCase())?.[0],
    urgency,
    prior: shiftPoint(statistics?.prior ?? 1 / release.conditions.size, PRIOR_PLACES),
    links: Object.fromEntries(links),
  };
}

function countedLinks(release: Release, evidence: Evidence, { findings }: Statistics, onMissing: () => void): Link[] {
  const figures = findings[evidence.name];
  if (typeof figures === 'number') return [[evidence.name, figures]];
  const parent = parentOf(release, evidence);
  const ofParent = findings[parent.name];
  if (figures === undefined || ofParent === undefined) {
    onMissing();
    return [];
  }
  const ofDefault = figures[evidence.default_value] ?? 0;
  const whole = typeof ofParent === 'number' ? ofParent : 1 - ofDefault;
  // Patients without the parent are counted under the default value too.
  const shareOf = (value: string): number =>
    Math.min(whole, value === evidence.default_value ? ofDefault - (1 - whole) : (figures[value] ?? 0));
  const shares = valuesOf(release, evidence)
    .map((value): Link => [valueId(evidence, value), shareOf(value)])
    .filter(([, share]) => share >= LEAST_COUNTED_SHARE);
  const details =
    evidence.data_type === 'M' ? allValues(shares, whole, valueId(evidence, evidence.default_value)) : shares;
  return parent === evidence ? [[evidence.name, whole], ...details] : details;
}

/**
 * The figures for a multi-choice evidence count only one value a patient. If that is the first of the patient's values in
 * a fixed order, taken to be that of the shares, a value's chance is its share of the patients who had none before it.
 */
function allValues(shares: readonly Link[], whole: number, defaultId: string): Link[] {
  const values = shares.filter(([id]) => id !== defaultId).sort((a, b) => b[1] - a[1]);
  const any = Math.min(
    whole,
    values.reduce((sum, [, share]) => sum + share, 0),
  );
  let remaining = any;
  const chances = values.map(([id, share]): Link => {
    const chance = Math.min(MAX_VALUE_CHANCE, share / Math.max(share, remaining));
    remaining -= share;
    return [id, Math.min(whole, Math.max(share, any * chance))];
  });
  return [...chances, ...shares.filter(([id]) => id === defaultId)];
}
