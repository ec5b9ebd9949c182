import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import { FEEL, NO } from './items.ts';
import { phraseOf, toPhrase, type Phrase } from './phrase.ts';
import { termOf, termSet, wordSet } from './terms.ts';
import { tokenize, tokenizeWording } from './tokens.ts';
import { CONJUNCTIONS } from './word-classes.ts';

export interface Entry {
  readonly phrase: Phrase;
  /** A `normal` wording says that its findings are absent. A `qualifier` needs its complaint nearby. */
  readonly kind: 'synonym' | 'normal' | 'qualifier';
  /** Only a normal wording has more than one. */
  readonly nodes: TreeNode[];
  /** For a qualifier that details of several parents have ("inner side"): it needs its own parent to be named. */
  readonly isShared?: boolean;
}

/** Each entry once, under its anchor. */
export type TermIndex = Pick<ReadonlyMap<string, readonly Entry[]>, 'get'>;

/** The wordings that need no complaint nearby: synonyms and normal wordings. */
export interface Standalone {
  readonly standalone: TermIndex;
  /** The synonym that the reader cannot tell from a phrase. */
  synonymFor(phrase: Phrase): Entry | undefined;
}

interface Wording {
  readonly node: TreeNode;
  readonly text: string;
  readonly isNormal: boolean;
}

const DEVIATIONS = termSet('raised reduced low abnormal poor impaired altered positive');
const [NORMAL, POSITIVE, NEGATIVE, ABSENT] = ['normal', 'positive', 'negative', 'absent'].map(termOf);
/** A phrase may drop or replace these. */
const UNSTABLE = new Set(['', FEEL, NO, NORMAL, NEGATIVE, ABSENT, ...DEVIATIONS, ...wordSet(CONJUNCTIONS)]);

/** The term that a wording is filed under: its longest, which tends to be rare, and the same for all its forms. */
export function anchorOf(terms: readonly string[]): string {
  let anchor = '';
  let isStable = false;
  for (const term of terms) {
    const isLonger = term.length > anchor.length || (term.length === anchor.length && term < anchor);
    if (isStable && !isLonger) continue;
    const isItStable = !UNSTABLE.has(term);
    if (isItStable === isStable ? isLonger : isItStable) {
      anchor = term;
      isStable = isItStable;
    }
  }
  return anchor;
}

/** A note needs few of the wordings, so each is only filed at first, and made a phrase when its anchor turns up. */
export function indexStandalone(model: Model): Standalone {
  const filed = new Map<string, Wording[]>();
  function file(node: TreeNode, text: string, isNormal: boolean): void {
    const anchor = anchorOf(tokenizeWording(text).map(({ term }) => term));
    const others = filed.get(anchor);
    if (others) others.push({ node, text, isNormal });
    else filed.set(anchor, [{ node, text, isNormal }]);
  }
  for (const node of model.observables.values()) {
    for (const text of [node.entry.name, ...(node.entry.synonyms ?? [])]) file(node, text, false);
    for (const text of node.entry.normal ?? []) file(node, text, true);
  }

  const entriesOf = memoize(toEntries);
  const get = (term: string): Entry[] | undefined => {
    const wordings = filed.get(term);
    return wordings && entriesOf(wordings);
  };
  return {
    standalone: { get },
    synonymFor: ({ terms, key }) =>
      get(anchorOf(terms))?.find(({ kind, phrase }) => kind === 'synonym' && phrase.key === key),
  };
}

function toEntries(wordings: readonly Wording[]): Entry[] {
  const [synonyms, normals] = [new Map<string, Entry>(), new Map<string, Entry>()];
  for (const { node, text, isNormal } of wordings) {
    const written = toPhrase(text);
    if (!written) continue;
    // An imported pack may have both "chest pain" and "chest discomfort".
    if (text === node.entry.name && synonyms.has(written.key)) {
      const verbatim = tokenize(text).map(({ word }) => word);
      synonyms.set(`"${text}"`, { phrase: { ...written, verbatim }, kind: 'synonym', nodes: [node] });
    }
    for (const phrase of isNormal ? [] : [written, ...withNoForAbsent(written)]) {
      if (!synonyms.has(phrase.key)) synonyms.set(phrase.key, { phrase, kind: 'synonym', nodes: [node] });
    }
    for (const phrase of isNormal ? [written] : opposites(written)) {
      const nodes = normals.get(phrase.key)?.nodes;
      if (!nodes) normals.set(phrase.key, { phrase, kind: 'normal', nodes: [node] });
      else if (!nodes.includes(node)) nodes.push(node);
    }
  }
  return [...synonyms.values(), ...normals.values()];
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
