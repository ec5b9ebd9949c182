import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import { toPhrase, type Phrase } from './phrase.ts';
import { termOf, termSet } from './terms.ts';

export interface Entry {
  readonly phrase: Phrase;
  /** A `normal` wording says that its findings are absent. A `qualifier` needs its complaint nearby. */
  readonly kind: 'synonym' | 'normal' | 'qualifier';
  /** Only a normal wording has more than one. */
  readonly nodes: TreeNode[];
}

export interface Lexicon {
  /** Each entry once, under its rarest term. */
  readonly byTerm: ReadonlyMap<string, readonly Entry[]>;
  readonly terms: ReadonlySet<string>;
}

const DEVIATIONS = termSet('raised reduced low abnormal poor impaired altered positive');
const NORMAL = termOf('normal');
const [POSITIVE, NEGATIVE] = [termOf('positive'), termOf('negative')];

export function wordingsOf({ entry }: TreeNode): string[] {
  return [entry.name, ...(entry.synonyms ?? []), ...(entry.qualifiers ?? []), ...(entry.normal ?? [])];
}

export const lexiconOf = memoize((model: Model): Lexicon => {
  const entries = new Map<string, Entry>();

  function add(phrase: Phrase | undefined, kind: Entry['kind'], node: TreeNode): void {
    if (!phrase) return;
    const key = `${kind === 'qualifier' ? node.id : kind}/${phrase.key}`;
    const entry = entries.get(key);
    if (!entry) entries.set(key, { phrase, kind, nodes: [node] });
    else if (kind === 'normal' && !entry.nodes.includes(node)) entry.nodes.push(node);
  }

  for (const node of model.observables.values()) {
    const { name, synonyms = [], qualifiers = [], normal = [] } = node.entry;
    for (const wording of [name, ...synonyms]) {
      const phrase = toPhrase(wording);
      add(phrase, 'synonym', node);
      for (const opposite of phrase ? opposites(phrase) : []) add(opposite, 'normal', node);
    }
    for (const wording of qualifiers) add(toPhrase(wording, 'qualifier'), 'qualifier', node);
    for (const wording of normal) add(toPhrase(wording), 'normal', node);
  }

  const counts = new Map<string, number>();
  for (const { phrase } of entries.values())
    for (const term of phrase.terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rarer = (a: string, b: string): string => ((counts.get(b) ?? 0) < (counts.get(a) ?? 0) ? b : a);
  return {
    byTerm: Map.groupBy(entries.values(), ({ phrase }) => phrase.terms.reduce(rarer)),
    terms: new Set(counts.keys()),
  };
});

/** "Raised troponin" gives "normal troponin", and "Murphy's sign positive" gives "Murphy's sign negative". */
function opposites({ terms, joined }: Phrase): Phrase[] {
  const deviation = terms.length > 1 ? terms.find((term) => DEVIATIONS.has(term)) : undefined;
  if (!deviation) return [];
  return (deviation === POSITIVE ? [NORMAL, NEGATIVE] : [NORMAL]).map((replacement) => {
    const replaced = terms.map((term) => (term === deviation ? replacement : term));
    return { terms: replaced, key: replaced.toSorted().join(' '), joined };
  });
}
