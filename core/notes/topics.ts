import { ancestors, groupOf, isWithin, type TreeNode } from '../knowledge/tree.ts';
import type { Candidate } from './candidates.ts';
import { isOfUnrelated } from './doubts/other-people.ts';
import { isContent, isNegating, itemAround } from './items.ts';
import type { Lexicon } from './lexicon.ts';
import type { Sentence, Word } from './sentences.ts';
import type { Entry } from './standalone.ts';
import { termOf, termSet, wordSet } from './terms.ts';

/** A complaint that has been named, to which qualifiers can attach. */
export interface Topic {
  readonly node: TreeNode;
  /** How many sentences ago; 0 for this one. */
  readonly age: number;
  readonly places: readonly number[];
  readonly terms: readonly string[];
  readonly isPresent: boolean;
}

/** How many sentences a complaint stays in view; longer for "the pain" or "the lesions". */
export const MEMORY = { plain: 3, referred: 8 };
const [PAIN, BETTER, WORSE] = ['pain', 'better', 'worse'].map(termOf);
/** A qualifier with one of these can only be about a complaint. */
const RELATIONS = termSet('worse better radiate last migrate');
const DESCRIBING = termSet(
  'pain mm cm small large tiny multiple several upper lower soft firm hard thick thin odourless',
);
const REFERRING = wordSet('it they them these this symptoms episodes episode attacks lesion lesions which');
/** Enough to break ties between complaints. Only a relative's illness outweighs a longer wording. */
const PREFERENCE = { overSynonym: 0.12, perRank: 0.02, most: 0.3, family: 1.5 };
/** How many words that are not understood may share an item with a one-word qualifier of an earlier complaint. */
const STRANGERS = { plain: 1, referring: 4 };

/** Keeps the qualifiers that have a complaint in view, and scores each by how near that complaint is. */
export function attachQualifiers(
  lexicon: Lexicon,
  qualifiers: readonly Candidate[],
  sentence: Sentence,
  topics: readonly Topic[],
): Candidate[] {
  if (qualifiers.length === 0) return [];
  const inView = topicFinder(lexicon, sentence, topics);
  return qualifiers.flatMap((candidate) => {
    if (isReversed(candidate, sentence.words)) return [];
    // In a list of denials, "no cough" is the cough itself before it is something that makes a pain worse.
    const preference = sentence.section === 'absent' && candidate.places.length === 1 ? -1 : 1;
    const rank = inView(candidate).findIndex((topic) => canQualify(candidate.entry, topic.node));
    const penalty = Math.min(PREFERENCE.most, rank * PREFERENCE.perRank);
    return rank < 0 ? [] : { ...candidate, score: candidate.score + preference * PREFERENCE.overSynonym - penalty };
  });
}

/** Keeps the illnesses that are a relative's, and prefers them to the patient's own of the same name. */
export function familyHistory(illnesses: readonly Candidate[], words: readonly Word[]): Candidate[] {
  return illnesses
    .filter(({ places }) => words[places[0]].doubt === 'other-person' && !isOfUnrelated(words, places[0]))
    .map((candidate) => ({ ...candidate, score: candidate.score + PREFERENCE.family }));
}

/** Keeps the illnesses that are the patient's own, and prefers them to complaints of the same name. */
export function pastHistory(illnesses: readonly Candidate[], { words, section }: Sentence): Candidate[] {
  return illnesses
    .filter(({ places, isLiteral }) => isLiteral && (words[places[0]].doubt ?? section) === 'past')
    .map((candidate) => ({ ...candidate, score: candidate.score + PREFERENCE.overSynonym }));
}

/** "Better on walking" is not the qualifier "on walking". */
function isReversed({ places, entry }: Candidate, words: readonly Word[]): boolean {
  const comparative = itemAround(words, places[0]).findLast(
    (at) => at <= places[0] && [BETTER, WORSE].includes(words[at].term),
  );
  return comparative !== undefined && words[comparative].term === BETTER && !entry.phrase.terms.includes(BETTER);
}

/** Lists the complaints that a qualifier could be about, likeliest first. */
function topicFinder(
  lexicon: Lexicon,
  { words, section }: Sentence,
  topics: readonly Topic[],
): (qualifier: Candidate) => Topic[] {
  const here = topics.filter(({ age }) => age === 0);
  const taken = new Set(here.flatMap(({ places }) => places));
  const speaksOfPain = words.some(({ term }, at) => term === PAIN && !taken.has(at));
  const refersBack = section === 'absent' || speaksOfPain || words.some(({ word }) => REFERRING.has(word));
  const memory = section === 'past' || section === 'background' ? 0 : refersBack ? MEMORY.referred : MEMORY.plain;
  const earlier = topics.filter(({ age, isPresent }) => isPresent && age > 0 && age <= memory).reverse();

  return ({ places, entry }) => {
    const item = itemAround(words, places[0]);
    const others = here.filter((topic) => !topic.places.every((at) => places.includes(at)));
    const offset = (topic: Topic): number => Math.min(...topic.places.map((at) => Math.abs(at - places[0])));
    const inItem = others
      .filter((topic) => topic.places.some((at) => item.includes(at)))
      .sort((a, b) => offset(a) - offset(b));
    const isOneWord = places.length === 1 && !RELATIONS.has(entry.phrase.terms[0]);
    // In "abdominal pain, severe vomiting" the qualifier belongs to its own item or to nothing.
    const followsItsOwn = inItem.some(
      (topic) => topic.places[0] < places[0] && !isPain(topic.node) && topic.node.root.children.length > 0,
    );
    if (inItem.length > 0 && (isOneWord || (followsItsOwn && !speaksOfPain))) return inItem;

    const present = others.filter((topic) => topic.isPresent && !inItem.includes(topic));
    const describing = lexicon.describingTerms(entry.nodes[0].root);
    const strangers = item.filter((at) => !places.includes(at) && isStranger(words[at], describing));
    const isLoose = isOneWord && strangers.length > (refersBack ? STRANGERS.referring : STRANGERS.plain);
    const elsewhere = [
      ...present.filter((topic) => topic.places[0] < places[0]).reverse(),
      ...present.filter((topic) => topic.places[0] >= places[0]),
      ...(isLoose ? [] : earlier),
    ];
    if (speaksOfPain) elsewhere.sort((a, b) => Number(isPain(b.node)) - Number(isPain(a.node)));
    return [...inItem, ...elsewhere];
  };
}

/** A word that is no part of a complaint's description, and so hints that its item is about something else. */
export function isStranger(word: Word, describing: ReadonlySet<string>): boolean {
  return isContent(word) && !isNegating(word.term) && !DESCRIBING.has(word.term) && !describing.has(word.term);
}

function isPain({ root }: TreeNode): boolean {
  return /pain|ache|sore/i.test(root.entry.name);
}

/** A detail fits a complaint of its family, unless it lies under an alternative: a part of the knee, for a shoulder pain. */
function canQualify({ nodes: [detail], isShared }: Entry, complaint: TreeNode): boolean {
  if (detail.root !== complaint.root || !detail.parent) return false;
  if (isShared) return isWithin(complaint, detail.parent);
  const branch = ancestors(detail).findLast((above) => !isWithin(complaint, above));
  if (!branch || branch.parent === complaint) return true;
  const sibling = [complaint, ...ancestors(complaint)].find(({ parent }) => parent === branch.parent);
  return !sibling || groupOf(sibling) !== groupOf(branch);
}
