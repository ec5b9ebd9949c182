import { ancestors, isWithin, type TreeNode } from '../knowledge/tree.ts';
import { isContent, isSeparator, type Candidate } from './candidates.ts';
import type { Sentence } from './sentences.ts';
import { termOf, termSet, wordSet } from './terms.ts';

/** A complaint that has been named, to which qualifiers can attach. */
export interface Topic {
  readonly node: TreeNode;
  readonly sentence: number;
  readonly places: readonly number[];
  readonly isPresent: boolean;
}

/** How many sentences back a complaint stays in view; a pain stays longer for "the pain". */
const MEMORY = { sentences: 3, pain: 8 };
const [PAIN, BETTER, WORSE] = ['pain', 'better', 'worse'].map(termOf);
/** A qualifier with one of these can only be about a complaint. */
const RELATIONS = termSet('worse better radiate last migrate');
const REFERRING = wordSet('it they them these this symptoms episodes episode attacks lesion lesions which');
/** Enough to break ties between complaints, never to outweigh a longer wording. */
const PENALTY = { step: 0.02, max: 0.3, bonus: 0.12 };

/** Keeps the qualifiers that have a complaint in view, and scores each by how near that complaint is. */
export function attachQualifiers(
  qualifiers: readonly Candidate[],
  { words, section }: Sentence,
  index: number,
  topics: readonly Topic[],
): Candidate[] {
  const items: number[] = [];
  words.forEach((_, at) => items.push((items[at - 1] ?? 0) + (isSeparator(words, at) ? 1 : 0)));
  const here = topics.filter(({ sentence }) => sentence === index);
  const taken = new Set(here.flatMap(({ places }) => places));
  const speaksOfPain = words.some(({ term }, at) => term === PAIN && !taken.has(at));
  const refersBack = speaksOfPain || words.some(({ word }) => REFERRING.has(word));
  const earlier = ['past', 'background'].includes(section)
    ? []
    : topics.filter(({ sentence, node, isPresent }) => {
        const memory = speaksOfPain && isPain(node) ? MEMORY.pain : MEMORY.sentences;
        return isPresent && sentence < index && index - sentence <= memory;
      });

  return qualifiers.flatMap((candidate) => {
    const { places, entry } = candidate;
    const [node] = entry.nodes;
    if ('category' in node.entry && node.entry.category === 'family') {
      return words[places[0]].doubt === 'other-person' ? { ...candidate, score: candidate.score + PENALTY.bonus } : [];
    }
    const item = items[places[0]];
    const itemPlaces = [];
    for (let at = items.indexOf(item); items[at] === item; at++) itemPlaces.push(at);
    // "Better on walking" is not the qualifier "on walking".
    const comparative = itemPlaces.findLast((at) => at <= places[0] && [BETTER, WORSE].includes(words[at].term));
    if (comparative !== undefined && words[comparative].term === BETTER && !entry.phrase.terms.includes(BETTER))
      return [];

    const others = here.filter((topic) => !topic.places.every((at) => places.includes(at)));
    const distance = (topic: Topic): number => {
      const isInItem = topic.places.some((at) => items[at] === item);
      const offset = Math.min(...topic.places.map((at) => Math.abs(at - places[0])));
      return offset + (isInItem ? 0 : topic.places[0] < places[0] ? 20 : 30);
    };
    const inItem = others.filter((topic) => topic.places.some((at) => items[at] === item));
    const isRelation = entry.phrase.terms.some((term) => RELATIONS.has(term));
    const strangers = itemPlaces.filter(
      (at) => !places.includes(at) && isContent(words[at]) && words[at].term !== PAIN,
    );
    const isLoose = places.length === 1 && strangers.length > (refersBack ? 4 : 1);

    // In "abdominal pain, severe vomiting" the qualifier belongs to its own item or to nothing.
    const inView =
      inItem.length > 0 && !isRelation && places.length === 1
        ? inItem.toSorted((a, b) => distance(a) - distance(b))
        : [
            ...others
              .filter((topic) => topic.isPresent || inItem.includes(topic))
              .sort((a, b) => distance(a) - distance(b)),
            ...(isLoose ? [] : earlier.toReversed()),
          ];
    if (speaksOfPain && inItem.length === 0) inView.sort((a, b) => Number(isPain(b.node)) - Number(isPain(a.node)));
    const rank = inView.findIndex((topic) => canQualify(node, topic.node));
    if (rank < 0) return [];
    return { ...candidate, score: candidate.score + PENALTY.bonus - Math.min(PENALTY.max, rank * PENALTY.step) };
  });
}

function isPain({ root }: TreeNode): boolean {
  return /pain|ache|sore/i.test(root.entry.name);
}

/** A detail fits a complaint of its family, unless it lies under an alternative: a part of the knee, for a shoulder pain. */
function canQualify(detail: TreeNode, complaint: TreeNode): boolean {
  if (detail.root !== complaint.root || !detail.parent) return false;
  const branch = ancestors(detail).findLast((above) => !isWithin(complaint, above));
  if (!branch || branch.parent === complaint) return true;
  const sibling = [complaint, ...ancestors(complaint)].find(({ parent }) => parent === branch.parent);
  const groupOf = (node?: TreeNode): unknown => node && 'group' in node.entry && node.entry.group;
  return groupOf(sibling) !== groupOf(branch);
}
