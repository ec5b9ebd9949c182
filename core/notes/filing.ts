import type { Model } from '../knowledge/model.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { FEEL, NO } from './items.ts';
import { termSet, wordSet } from './terms.ts';
import { tokenizeWording } from './tokens.ts';
import { CONJUNCTIONS } from './word-classes.ts';

/** A name, synonym or normal wording. */
export interface Wording {
  readonly node: TreeNode;
  readonly text: string;
  readonly isNormal: boolean;
}

/** For each anchor, its wordings as pairs of places: among the model's observables, and among that one's wordings. */
export type Filing = [anchor: string, places: number[]][];

export const DEVIATIONS = termSet('raised reduced low abnormal poor impaired altered positive');
/** A phrase may drop or replace these. */
const UNSTABLE = new Set(['', FEEL, NO, ...termSet('normal negative absent'), ...DEVIATIONS, ...wordSet(CONJUNCTIONS)]);

/** The term that a wording is filed under: its longest, which tends to be rare, and the same for all its forms. */
export function anchorOf(terms: readonly string[]): string {
  const stable = terms.filter((term) => !UNSTABLE.has(term));
  return (stable.length > 0 ? stable : terms).reduce(longer, '');
}

function longer(a: string, b: string): string {
  return b.length > a.length || (b.length === a.length && b < a) ? b : a;
}

function textsOf({ entry }: TreeNode): string[] {
  return [entry.name, ...(entry.synonyms ?? []), ...(entry.normal ?? [])];
}

export function fileWordings(model: Model): Filing {
  const filing = new Map<string, number[]>();
  model.observables.values().forEach((node, place) =>
    textsOf(node).forEach((text, index) => {
      const anchor = anchorOf(tokenizeWording(text).map(({ term }) => term));
      if (!filing.get(anchor)?.push(place, index)) filing.set(anchor, [place, index]);
    }),
  );
  return [...filing];
}

const readyMade = new WeakMap<Model, Filing>();

/** Spares a cold start the filing. It must come from the same knowledge and the same reader. */
export function adoptFiling(model: Model, filing: Filing): void {
  readyMade.set(model, filing);
}

export function wordingsUnder(model: Model): (anchor: string) => Wording[] {
  const filing = new Map(readyMade.get(model) ?? fileWordings(model));
  const nodes = [...model.observables.values()];
  return (anchor) => {
    const places = filing.get(anchor) ?? [];
    return Array.from({ length: places.length / 2 }, (_, pair) => {
      const [node, index] = [nodes[places[2 * pair]], places[2 * pair + 1]];
      return { node, text: textsOf(node)[index], isNormal: index > (node.entry.synonyms?.length ?? 0) };
    });
  };
}
