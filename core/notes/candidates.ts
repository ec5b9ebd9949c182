import { FEEL, isContent, isDash, isNegating, isSeparator } from './items.ts';
import { BOTH_LEGS, frameWord, LINKS, type Phrase } from './phrase.ts';
import type { Word } from './sentences.ts';
import type { Entry, TermIndex } from './standalone.ts';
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
const COST = {
  gap: 0.4,
  break: 0.6,
  filler: 0.01,
  modifier: 0.03,
  looseLink: 0.3,
  number: 0.08,
  verbatim: -0.01,
  outOfOrder: 0.05,
  negating: 0.1,
  feeling: 0.02,
};

/** "Has a temperature" counts for more than one word and less than two. */
const FRAME_WORTH = 0.5;

const CHANGES = termSet(
  'change difficulty disturbance abnormal concern complaint symptom deficit loss disorder impairment infection incontinence sample test',
);
const UNABLE = termOf('unable');
const RESOLVING = termSet('settle respond better stop resolve');
const ONE_SIDED = termSet('left right l r one unilateral pain tender injury twist sprain');

export function findCandidates(entriesByTerm: TermIndex, words: readonly Word[], text: string): Candidate[] {
  const terms = new Set(words.map(({ term }) => term));
  const isInSentence = (term: string): boolean => terms.has(term);
  const candidates: Candidate[] = [];
  words.forEach((word, at) => {
    for (const entry of (word.role !== 'value' && entriesByTerm.get(word.term)) || []) {
      const { phrase } = entry;
      if (!phrase.terms.every(isInSentence)) continue;
      const placings = phrase.terms.length === 1 ? placeSingle(phrase, words, at, text) : placeAll(phrase, words, at);
      for (const places of placings) {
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
  const { terms, joined, frame, needsLink, verbatim } = entry.phrase;
  const places = inOrder.toSorted((a, b) => a - b);
  let [gap, breaks, cost, isJoined] = [0, 0, 0, false];
  for (let at = places[0] + 1; at < places[places.length - 1]; at++) {
    if (places.includes(at)) continue;
    isJoined ||= isSeparator(words, at) || words[at].word === 'with';
    if (isSeparator(words, at)) breaks += joined && words[at].word !== 'but' ? 0 : 1;
    else if (isContent(words[at]) && !isNegating(words[at].term)) gap++;
    else cost += words[at].term ? COST.modifier : COST.filler;
  }
  // "Abdomen - tender" is one finding, but "no fever - cough at night" has no night fever.
  if (gap > 0 && words.slice(places[0], places.at(-1)).some((_, offset) => isDash(words, places[0] + offset)))
    return undefined;
  // "Toe on fire, can't stand the duvet" is not an inability to stand on the toes.
  if (breaks > 0 && terms.includes(UNABLE)) return undefined;
  if (gap > MAX_GAP || breaks > MAX_BREAKS) return undefined;
  // A number belongs to the word beside it, as in "type 2 diabetes" and "every 48 hours".
  if (gap + breaks > 0 && places.some((at) => words[at].kind === 'number' && words[at].term === words[at].word))
    return undefined;

  if (!frame && terms.some(isNegating)) {
    if (breaks > 0 || !keepsItsNegation(entry, inOrder, words)) return undefined;
    cost += COST.negating;
  }
  if (Boolean(entry.phrase.plural) !== places.some((at) => namesBothLegs(words, at))) cost += COST.number;
  if (verbatim) cost += places.every((at) => verbatim.includes(words[at].word)) ? COST.verbatim : Infinity;
  if (needsLink) cost += linkCost(words, places[0]);
  if (terms.includes(FEEL)) cost += COST.feeling;
  const isInOrder = inOrder.every((at, index) => at === places[index]);
  // "Feeling down" is not in "lies down and gets a crawly feeling".
  if (terms.includes(FEEL) && (!isInOrder || gap + breaks > 0)) return undefined;
  if (!isInOrder) cost += COST.outOfOrder;
  const score = terms.length + (frame ? FRAME_WORTH : 0) - cost - gap * COST.gap - breaks * COST.break;
  return cost < Infinity
    ? { entry, places, gap, breaks, isLiteral: isInOrder && gap === 0 && !isJoined, score }
    : undefined;
}

/** "Ankle swelling" has no number, and means both unless a side, a pain or an injury says otherwise. */
function namesBothLegs(words: readonly Word[], at: number): boolean {
  const isNumberless = ['leg', 'ankle'].includes(words[at].word) && words[at + 1]?.word === 'swelling';
  return BOTH_LEGS.has(words[at].word) || (isNumberless && !words.some(({ term }) => ONE_SIDED.has(term)));
}

/** "No appetite" must keep its order and stay whole, or it would be read in "good appetite no fever". */
function keepsItsNegation(
  { phrase: { terms }, kind }: Entry,
  inOrder: readonly number[],
  words: readonly Word[],
): boolean {
  const index = terms.findIndex(isNegating);
  const [from, to] =
    index + 1 < terms.length ? [inOrder[index], inOrder[index + 1]] : [inOrder[index - 1], inOrder[index]];
  // "Not settling" is said of a baby, but also of any symptom.
  const isOfASymptom = terms.length === 2 && RESOLVING.has(terms[1]) && words.slice(0, from).some(isContent);
  // "No appetite" is a symptom, but "no appetite problems" denies one.
  const isOfAChange = kind !== 'normal' && index === 0 && CHANGES.has(words[Math.max(...inOrder) + 1]?.term);
  return !isOfAChange && from < to && !words.slice(from + 1, to).some(isContent) && !isOfASymptom;
}

/** A qualifier right after its link costs nothing; one later in the link's list yields to a finding of the same name. */
function linkCost(words: readonly Word[], first: number): number {
  let cost = 0;
  for (let at = first - 1; at >= Math.max(0, first - LINK_REACH) && !isNegating(words[at].term); at--) {
    if (LINKS.has(words[at].word)) return words[at].word === 'with' ? COST.looseLink : cost;
    if (isContent(words[at]) || isSeparator(words, at)) cost = COST.looseLink;
  }
  return Infinity;
}
