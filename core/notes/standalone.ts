import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoizeText } from '../memo.ts';
import { anchorOf, DEVIATIONS, wordingsUnder, type Wording } from './filing.ts';
import { NO } from './items.ts';
import { phraseOf, toPhrase, type Phrase } from './phrase.ts';
import { termOf } from './terms.ts';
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

/** Each entry once, under its anchor. */
export type TermIndex = Pick<ReadonlyMap<string, readonly Entry[]>, 'get'>;

/** The wordings that need no complaint nearby: synonyms and normal wordings. */
export interface Standalone {
  readonly standalone: TermIndex;
  /** The synonym that the reader cannot tell from a phrase. */
  synonymFor(phrase: Phrase): Entry | undefined;
}

const [NORMAL, POSITIVE, NEGATIVE, ABSENT] = ['normal', 'positive', 'negative', 'absent'].map(termOf);

/** A note needs few of the wordings, so each is made a phrase only when its anchor turns up. */
export function indexStandalone(model: Model): Standalone {
  const filed = wordingsUnder(model);
  const get = memoizeText((term) => toEntries(filed(term)));
  return {
    standalone: { get },
    synonymFor: ({ terms, key }) =>
      get(anchorOf(terms)).find(({ kind, phrase }) => kind === 'synonym' && phrase.key === key),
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
