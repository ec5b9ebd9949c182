import type { Model } from '../knowledge/model.ts';
import { subtree, type TreeNode } from '../knowledge/tree.ts';
import { lazy, memoize } from '../memo.ts';
import { anchorOf } from './filing.ts';
import { NO } from './items.ts';
import { phraseOf, toPhrase, type Phrase } from './phrase.ts';
import { indexStandalone, type Entry, type Standalone, type TermIndex } from './standalone.ts';
import { termOf, termSet } from './terms.ts';

export interface Lexicon extends Standalone {
  /** The qualifiers of a root's family. */
  qualifiersOf(root: TreeNode): TermIndex;
  /** The illnesses that make a family history when a relative has them. */
  familyHistory(): TermIndex;
  /** The words that make up the qualifiers of a root's family. */
  describingTerms(root: TreeNode): ReadonlySet<string>;
  /** Wordings of known conditions that would be complaints outside a past history: "depression". */
  pastHistory(): TermIndex;
}

const HISTORY = termSet('history previous known');
const [WORSE, PAIN, PAINLESS] = ['worse', 'pain', 'painless'].map(termOf);

export function wordingsOf({ entry }: TreeNode): string[] {
  return [entry.name, ...(entry.synonyms ?? []), ...(entry.qualifiers ?? []), ...(entry.normal ?? [])];
}

export const lexiconOf = memoize((model: Model): Lexicon => {
  const risks = [...model.riskFactors.values()];
  const inherited = risks.filter(({ entry }) => entry.category === 'family');
  const known = risks.filter(({ entry }) => entry.category !== 'family');
  const qualifiers = memoize((root: TreeNode) => qualifierEntries(subtree(root).slice(1)));
  const standalone = indexStandalone(model);
  // "Previous smoker" must not take over "smoker".
  const isFree = ({ phrase }: Entry): boolean => !('category' in (standalone.synonymFor(phrase)?.nodes[0].entry ?? {}));
  return {
    ...standalone,
    qualifiersOf: memoize((root: TreeNode) => indexed(qualifiers(root))),
    describingTerms: memoize((root: TreeNode) => new Set(qualifiers(root).flatMap(({ phrase }) => phrase.terms))),
    pastHistory: lazy(() =>
      indexed([
        ...qualifierEntries(known.filter(({ parent }) => !parent)),
        ...known.flatMap(withoutHistory).filter(isFree),
      ]),
    ),
    familyHistory: lazy(() => indexed(qualifierEntries(inherited))),
  };
});

function indexed(entries: readonly Entry[]): TermIndex {
  return Map.groupBy(entries, ({ phrase }) => anchorOf(phrase.terms));
}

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
function withoutHistory(node: TreeNode): Entry[] {
  return toPhrases([node.entry.name, ...(node.entry.synonyms ?? [])])
    .filter(({ terms }) => terms.length > 1 && HISTORY.has(terms[0]))
    .map(({ terms }) => ({ phrase: phraseOf(terms.slice(1)), kind: 'qualifier', nodes: [node] }));
}

/** A pain that is "worse lying" also comes "when lying", and what is "painless" has "no pain". */
function rewordings({ terms, joined }: Phrase): Phrase[] {
  if (terms.length === 1 && terms[0] === PAINLESS) return [phraseOf([NO, PAIN])];
  return terms.length > 1 && terms[0] === WORSE ? [{ ...phraseOf(terms.slice(1), joined), needsLink: true }] : [];
}
