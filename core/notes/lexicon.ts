import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import { phraseOf, toPhrase, type Phrase } from './phrase.ts';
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
  /** Synonyms by their phrase's key. */
  readonly byKey: ReadonlyMap<string, Entry>;
  readonly terms: ReadonlySet<string>;
}

const DEVIATIONS = termSet('raised reduced low abnormal poor impaired altered positive');
const [NORMAL, POSITIVE, NEGATIVE, WORSE] = ['normal', 'positive', 'negative', 'worse'].map(termOf);

export function wordingsOf({ entry }: TreeNode): string[] {
  return [entry.name, ...(entry.synonyms ?? []), ...(entry.qualifiers ?? []), ...(entry.normal ?? [])];
}

export const lexiconOf = memoize((model: Model): Lexicon => {
  const entries = new Map<string, Entry>();

  function add(phrases: readonly Phrase[], kind: Entry['kind'], node: TreeNode): void {
    for (const phrase of phrases) {
      const key = `${kind === 'qualifier' ? node.root.id : kind}/${phrase.key}`;
      const entry = entries.get(key);
      if (!entry) entries.set(key, { phrase, kind, nodes: [node] });
      else if (kind === 'qualifier' && entry.nodes[0] === node && entry.phrase.needsLink)
        entries.set(key, { ...entry, phrase });
      else if (kind === 'normal' && !entry.nodes.includes(node)) entry.nodes.push(node);
    }
  }

  const implied: [Phrase[], TreeNode][] = [];
  for (const node of model.observables.values()) {
    const { name, synonyms = [], qualifiers = [], normal = [] } = node.entry;
    const standalone = [name, ...synonyms].flatMap((wording) => toPhrase(wording) ?? []);
    const dependent = qualifiers.flatMap((wording) => toPhrase(wording, 'qualifier') ?? []);
    add(standalone, 'synonym', node);
    add(dependent, 'qualifier', node);
    add([...normal.flatMap((wording) => toPhrase(wording) ?? []), ...standalone.flatMap(opposites)], 'normal', node);
    implied.push([dependent.flatMap(withoutWorse), node]);
  }
  // What the knowledge writes out takes precedence over what follows from it.
  for (const [phrases, node] of implied) add(phrases, 'qualifier', node);

  const counts = new Map<string, number>();
  for (const { phrase } of entries.values()) {
    for (const term of phrase.terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  const rarer = (a: string, b: string): string => ((counts.get(b) ?? 0) < (counts.get(a) ?? 0) ? b : a);
  const standalone = entries.values().filter(({ kind }) => kind === 'synonym');
  return {
    byTerm: Map.groupBy(entries.values(), ({ phrase }) => phrase.terms.reduce(rarer)),
    byKey: new Map(standalone.map((entry) => [entry.phrase.key, entry])),
    terms: new Set(counts.keys()),
  };
});

/** "Raised troponin" gives "normal troponin", and "Murphy's sign positive" gives "Murphy's sign negative". */
function opposites({ terms, joined }: Phrase): Phrase[] {
  const deviation = terms.length > 1 ? terms.find((term) => DEVIATIONS.has(term)) : undefined;
  if (!deviation) return [];
  const replacements = deviation === POSITIVE ? [NORMAL, NEGATIVE] : [NORMAL];
  return replacements.map((replacement) => phraseOf(terms.with(terms.indexOf(deviation), replacement), joined));
}

/** A pain that is "worse lying" also comes "when lying". */
function withoutWorse({ terms, joined }: Phrase): Phrase[] {
  return terms.length > 1 && terms[0] === WORSE ? [{ ...phraseOf(terms.slice(1), joined), needsLink: true }] : [];
}
