import { isContent, isNegating, isSeparator } from './items.ts';
import type { Entry, Lexicon } from './lexicon.ts';
import { frameWord, LINKS, type Phrase } from './phrase.ts';
import type { Word } from './sentences.ts';
import { termOf, termSet } from './terms.ts';

/** A place where a wording from the knowledge may stand. */
export interface Candidate {
  readonly entry: Entry;
  /** The places of its words, ascending. */
  readonly places: readonly number[];
  /** How many unrelated words stand among them. */
  readonly gap: number;
  /** How many commas and conjunctions do. */
  readonly breaks: number;
  /** Whether its words stand in the written order, with only small words between them. */
  readonly isLiteral: boolean;
  /** Whether part of the wording is carried over from an earlier complaint. */
  readonly isElliptic?: boolean;
  /** Higher for a longer and closer wording. */
  readonly score: number;
}

const REACH = 14;
/** Far enough for the last of a list: "on the face, arms and back". */
const LINK_REACH = 8;
const MAX_GAP = 4;
const MAX_BREAKS = 4;
const COST = { gap: 0.4, break: 0.6, filler: 0.01, outOfOrder: 0.05, negating: 0.1, feeling: 0.02 };

const RESOLVING = termSet('settle respond better stop resolve');
const FEEL = termOf('feel');

export function findCandidates({ byTerm }: Lexicon, words: readonly Word[], text: string): Candidate[] {
  const terms = new Set(words.map(({ term }) => term));
  const candidates: Candidate[] = [];
  words.forEach((word, at) => {
    if (word.role === 'value') return;
    for (const entry of byTerm.get(word.term) ?? []) {
      const { phrase } = entry;
      if (!phrase.terms.every((term) => terms.has(term))) continue;
      for (const places of phrase.terms.length === 1
        ? placeSingle(phrase, words, at, text)
        : placeAll(phrase, words, at)) {
        const candidate = assess(entry, places, words);
        if (candidate) candidates.push(candidate);
      }
    }
  });
  return candidates;
}

function placeSingle({ exact, frame }: Phrase, words: readonly Word[], at: number, text: string): number[][] {
  const { word, start, end } = words[at];
  if (
    exact &&
    (![exact.word, `${exact.word}s`].includes(word) || (exact.capitals && /[a-z]/.test(text.slice(start, end))))
  ) {
    return [];
  }
  if (!frame) return [[at]];
  const framed = [...frame.before, word, ...frame.after];
  const first = at - frame.before.length;
  const fits = framed.every((expected, index) => frameWord(words[first + index]?.word ?? '') === frameWord(expected));
  return fits ? [framed.map((_, index) => first + index)] : [];
}

/** Every way to take each other term from its nearest place before or after `anchor`, in the phrase's order. */
function placeAll({ terms }: Phrase, words: readonly Word[], anchor: number): number[][] {
  const anchorIndex = terms.indexOf(words[anchor].term);
  let placings: number[][] = [[]];
  terms.forEach((term, index) => {
    placings = placings.flatMap((places) => {
      if (index === anchorIndex) return [[...places, anchor]];
      return [-1, 1].flatMap((step) => {
        for (let at = anchor + step; Math.abs(at - anchor) <= REACH && words[at]; at += step) {
          if (words[at].term === term && words[at].role !== 'value' && !places.includes(at)) return [[...places, at]];
        }
        return [];
      });
    });
  });
  return placings;
}

function assess(entry: Entry, inOrder: readonly number[], words: readonly Word[]): Candidate | undefined {
  const { terms, joined, frame } = entry.phrase;
  const places = inOrder.toSorted((a, b) => a - b);
  let [gap, breaks, cost, isJoined] = [0, 0, 0, false];
  for (let at = places[0] + 1; at < places[places.length - 1]; at++) {
    if (places.includes(at)) continue;
    isJoined ||= isSeparator(words, at) || words[at].word === 'with';
    if (isSeparator(words, at)) breaks += joined && words[at].word !== 'but' ? 0 : 1;
    else if (isContent(words[at]) && !isNegating(words[at].term)) gap++;
    else cost += words[at].term ? 3 * COST.filler : COST.filler;
  }
  if (gap > MAX_GAP || breaks > MAX_BREAKS) return undefined;

  // "No appetite" must keep its order and stay whole, or it would be read in "good appetite, no fever".
  const negation = terms.findIndex(isNegating);
  if (negation >= 0 && !frame) {
    const negated = inOrder[negation + 1];
    const isWhole =
      breaks === 0 && negated > inOrder[negation] && !words.slice(inOrder[negation] + 1, negated).some(isContent);
    if (negation + 1 < terms.length ? !isWhole : breaks + gap > 0) return undefined;
    // "Not settling" is said of a baby, but also of any symptom.
    if (terms.length === 2 && RESOLVING.has(terms[1]) && words.slice(0, places[0]).some(isContent)) return undefined;
    cost += COST.negating;
  }
  if (
    entry.phrase.needsLink &&
    !words.slice(Math.max(0, places[0] - LINK_REACH), places[0]).some(({ word }) => LINKS.has(word))
  )
    return undefined;
  // A number belongs to the word beside it, as in "type 2 diabetes" and "every 48 hours".
  if (gap + breaks > 0 && places.some((at) => words[at].kind === 'number')) return undefined;
  if (terms.includes(FEEL)) cost += COST.feeling;
  const isInOrder = inOrder.every((at, index) => at === places[index]);
  if (!isInOrder) cost += COST.outOfOrder;
  const score = terms.length + (frame ? 0.5 : 0) - cost - gap * COST.gap - breaks * COST.break;
  return { entry, places, gap, breaks, isLiteral: isInOrder && gap === 0 && !isJoined, score };
}
