import MiniSearch from 'minisearch';
import { memoize } from '../memo.ts';
import type { Model } from './model.ts';
import type { Condition, Observable } from './schema.ts';

/** `findings` covers the risk factors too. */
export type Searchable = 'conditions' | 'findings';

export interface Hit {
  readonly id: string;
  readonly name: string;
  readonly icd10?: string;
  /** The synonym that matched, if the name did not. */
  readonly synonym?: string;
}

interface Wording {
  readonly entry: Condition | Observable;
  readonly text: string;
  readonly key: string;
}

interface Catalogue {
  readonly alphabetical: readonly Hit[];
  readonly wordings: readonly Wording[];
  readonly index: MiniSearch;
}

/** Shorter words are abbreviations, in which one letter changes the meaning. */
const MIN_FUZZY_LENGTH = 5;

const catalogues: Record<Searchable, (model: Model) => Catalogue> = {
  conditions: memoize(({ conditions }) => catalogueOf(conditions)),
  findings: memoize(({ knowledge }) => catalogueOf([...knowledge.findings, ...knowledge.riskFactors])),
};

/**
 * Finds entries by name, synonym or ICD-10 code, best first; no words find them all, by name. Every word must match
 * within one wording, and a misspelling is guessed at only when nothing matches as typed.
 */
export function search(model: Model, of: Searchable, text: string, limit: number): Hit[] {
  const { alphabetical, wordings, index } = catalogues[of](model);
  const query = normalise(text);
  if (!query) return alphabetical.slice(0, limit);

  const asTyped = index.search(query);
  const results = asTyped.length
    ? asTyped
    : index.search(query, { fuzzy: (word) => word.length >= MIN_FUZZY_LENGTH && 2 });
  const ranked = results
    .map(({ id, score }) => ({ wording: wordings[id], score }))
    .sort((a, b) => tier(a.wording, query) - tier(b.wording, query) || b.score - a.score);

  const hits = new Map<string, Hit>();
  for (const { wording } of ranked) {
    if (hits.size === limit) break;
    const { entry, text: matched } = wording;
    const hit = toHit(entry);
    const isShown = matched === hit.name || matched === hit.icd10;
    if (!hits.has(entry.id)) hits.set(entry.id, isShown ? hit : { ...hit, synonym: matched });
  }
  return [...hits.values()];
}

/** A whole wording beats the start of a name, which beats the inside of a name, which beats part of a synonym. */
function tier({ entry, text, key }: Wording, query: string): number {
  const isName = text === entry.name;
  if (key === query) return isName ? 0 : 1;
  if (!isName) return 4;
  return key.startsWith(query) ? 2 : 3;
}

function catalogueOf(entries: readonly (Condition | Observable)[]): Catalogue {
  const wordings = entries.flatMap((entry) =>
    [entry.name, ...(entry.synonyms ?? []), toHit(entry).icd10].flatMap((text) =>
      text ? { entry, text, key: normalise(text) } : [],
    ),
  );
  const index = new MiniSearch({ fields: ['key'], searchOptions: { prefix: true, combineWith: 'AND' } });
  index.addAll(wordings.map(({ key }, id) => ({ id, key })));
  const { compare } = new Intl.Collator('en');
  return { alphabetical: entries.map(toHit).sort((a, b) => compare(a.name, b.name)), wordings, index };
}

function toHit(entry: Condition | Observable): Hit {
  return { id: entry.id, name: entry.name, icd10: 'links' in entry ? entry.icd10 : undefined };
}

/** Lower case, without accents, apostrophes or punctuation. */
function normalise(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}
