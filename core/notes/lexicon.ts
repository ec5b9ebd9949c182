import type { Model } from '../knowledge/model.ts';
import { subtree, type TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import { NO } from './items.ts';
import { phraseOf, toPhrase, type Phrase } from './phrase.ts';
import { termOf, termSet } from './terms.ts';
import { tokenize } from './tokens.ts';

export interface Entry {
  readonly phrase: Phrase;
  /** A `normal` wording says that its findings are absent. A `qualifier` needs its complaint nearby. */
  readonly kind: 'synonym' | 'normal' | 'qualifier';
  /** Only a normal wording has more than one. */
  readonly nodes: TreeNode[];
  /** For a qualifier that details of several parents have ("inner side"): it needs its own parent to be named. */
  readonly isShared?: boolean;
}

/** Each entry once, under its rarest term. */
export type TermIndex = ReadonlyMap<string, readonly Entry[]>;

export interface Lexicon {
  /** Synonyms and normal wordings. */
  readonly standalone: TermIndex;
  /** Synonyms by their phrase's key. */
  readonly byKey: ReadonlyMap<string, Entry>;
  readonly terms: ReadonlySet<string>;
  /** The qualifiers of a root's family. */
  qualifiersOf(root: TreeNode): TermIndex;
  /** The illnesses that make a family history when a relative has them. */
  readonly familyHistory: TermIndex;
  /** The words that make up the qualifiers of a root's family. */
  describingTerms(root: TreeNode): ReadonlySet<string>;
  /** Wordings of known conditions that would be complaints outside a past history: "depression". */
  readonly pastHistory: TermIndex;
}

const DEVIATIONS = termSet('raised reduced low abnormal poor impaired altered positive');
const HISTORY = termSet('history previous known');
const [NORMAL, POSITIVE, NEGATIVE, ABSENT] = ['normal', 'positive', 'negative', 'absent'].map(termOf);
const [WORSE, PAIN, PAINLESS] = ['worse', 'pain', 'painless'].map(termOf);

export function wordingsOf({ entry }: TreeNode): string[] {
  return [entry.name, ...(entry.synonyms ?? []), ...(entry.qualifiers ?? []), ...(entry.normal ?? [])];
}

export const lexiconOf = memoize((model: Model): Lexicon => {
  const [synonyms, normals] = [new Map<string, Entry>(), new Map<string, Entry>()];
  for (const node of model.observables.values()) {
    const { name, synonyms: others = [], normal = [] } = node.entry;
    const phrases = toPhrases([name, ...others]);
    // An imported pack may have both "chest pain" and "chest discomfort".
    const named = toPhrase(name);
    if (named && synonyms.has(named.key)) {
      const verbatim = tokenize(name).map(({ word }) => word);
      synonyms.set(`"${name}"`, { phrase: { ...named, verbatim }, kind: 'synonym', nodes: [node] });
    }
    for (const phrase of [...phrases, ...phrases.flatMap(withNoForAbsent)]) {
      if (!synonyms.has(phrase.key)) synonyms.set(phrase.key, { phrase, kind: 'synonym', nodes: [node] });
    }
    for (const phrase of [...toPhrases(normal), ...phrases.flatMap(opposites)]) {
      const nodes = normals.get(phrase.key)?.nodes;
      if (!nodes) normals.set(phrase.key, { phrase, kind: 'normal', nodes: [node] });
      else if (!nodes.includes(node)) nodes.push(node);
    }
  }

  const standalone = [...synonyms.values(), ...normals.values()];
  const counts = new Map<string, number>();
  for (const { phrase } of standalone) for (const term of phrase.terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  const rarer = (a: string, b: string): string => ((counts.get(b) ?? 0) < (counts.get(a) ?? 0) ? b : a);
  const indexed = (entries: Iterable<Entry>): TermIndex =>
    Map.groupBy(entries, ({ phrase }) => phrase.terms.reduce(rarer));

  const inherited = [...model.riskFactors.values()].filter(({ entry }) => entry.category === 'family');
  const known = [...model.riskFactors.values()].filter(({ entry, parent }) => entry.category !== 'family' && !parent);
  const qualifiers = memoize((root: TreeNode) => qualifierEntries(subtree(root).slice(1)));
  return {
    standalone: indexed(standalone),
    byKey: synonyms,
    terms: new Set(counts.keys()),
    qualifiersOf: memoize((root: TreeNode) => indexed(qualifiers(root))),
    describingTerms: memoize((root: TreeNode) => new Set(qualifiers(root).flatMap(({ phrase }) => phrase.terms))),
    pastHistory: indexed([...qualifierEntries(known), ...synonyms.values().flatMap(withoutHistory)]),
    familyHistory: indexed(qualifierEntries(inherited)),
  };
});

function toPhrases(wordings: readonly string[], role?: 'qualifier'): Phrase[] {
  return wordings.flatMap((wording) => toPhrase(wording, role) ?? []);
}

function qualifierEntries(nodes: readonly TreeNode[]): Entry[] {
  const written = nodes.flatMap((node) =>
    toPhrases(node.entry.qualifiers ?? [], 'qualifier').map((phrase): Entry => ({
      phrase,
      kind: 'qualifier',
      nodes: [node],
    })),
  );
  const implied = written.flatMap((entry) => rewordings(entry.phrase).map((phrase) => ({ ...entry, phrase })));
  // Of equal keys the last stands: what is written before what follows from it, and a bare wording before a linked one.
  const byPrecedence = [
    ...implied,
    ...written.toSorted((a, b) => Number(!a.phrase.needsLink) - Number(!b.phrase.needsLink)),
  ];
  return [...Map.groupBy(byPrecedence, ({ phrase }) => phrase.key).values()].flatMap((equals) => {
    const claims = equals.filter((entry) => written.includes(entry));
    const byParent = new Map(claims.map((entry) => [entry.nodes[0].parent, { ...entry, isShared: true }]));
    return byParent.size > 1 ? [...byParent.values()] : equals.slice(-1);
  });
}

/** Under a heading that says so, "chlamydia" is "previous chlamydia". */
function withoutHistory({ phrase, nodes }: Entry): Entry[] {
  const [first, ...rest] = phrase.terms;
  const isPast = 'category' in nodes[0].entry && nodes[0].entry.category !== 'family' && HISTORY.has(first);
  return isPast && rest.length > 0 ? [{ phrase: phraseOf(rest), kind: 'qualifier', nodes }] : [];
}

/** "Raised troponin" gives "normal troponin", and "Murphy's sign positive" gives "Murphy's sign negative". */
function opposites({ terms, joined }: Phrase): Phrase[] {
  const deviation = terms.length > 1 ? terms.find((term) => DEVIATIONS.has(term)) : undefined;
  if (!deviation) return [];
  const replacements = deviation === POSITIVE ? [NORMAL, NEGATIVE] : [NORMAL];
  return replacements.map((replacement) => phraseOf(terms.with(terms.indexOf(deviation), replacement), joined));
}

/** "Absent foot pulses" is also "no foot pulses". */
function withNoForAbsent({ terms, joined }: Phrase): Phrase[] {
  return terms.length > 1 && terms[0] === ABSENT ? [phraseOf(terms.with(0, NO), joined)] : [];
}

/** A pain that is "worse lying" also comes "when lying", and what is "painless" has "no pain". */
function rewordings({ terms, joined }: Phrase): Phrase[] {
  if (terms.length === 1 && terms[0] === PAINLESS) return [phraseOf([NO, PAIN])];
  return terms.length > 1 && terms[0] === WORSE ? [{ ...phraseOf(terms.slice(1), joined), needsLink: true }] : [];
}
