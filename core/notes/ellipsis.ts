import type { Candidate } from './candidates.ts';
import { isContent, isNegating, itemAround } from './items.ts';
import type { Lexicon } from './lexicon.ts';
import { phraseOf } from './phrase.ts';
import type { Sentence } from './sentences.ts';
import { termSet } from './terms.ts';
import { MEMORY, type Topic } from './topics.ts';

/** Words that need a place in the body to mean anything. */
const SIGNS = termSet('pain swelling red tender warm hot stiff stiffness itch lump discharge bleeding bruising');
/** Below any wording that stands in the text in full. */
const SCORE = 0.5;
const MAX_STRANGERS = 2;

/** In "Pain in the knee. It is hot and swollen", the signs take their place from the complaint before them. */
export function ellipses({ byKey }: Lexicon, { words, section }: Sentence, topics: readonly Topic[]): Candidate[] {
  if (section !== 'history' && section !== 'examination') return [];
  return words.flatMap(({ term, role }, at) => {
    if (!SIGNS.has(term) || role === 'value') return [];
    const item = itemAround(words, at);
    const strangers = item.filter(
      (place) => isContent(words[place]) && !SIGNS.has(words[place].term) && !isNegating(words[place].term),
    );
    const hasOwnPlace = strangers.some(
      (place) => Math.abs(place - at) === 1 || ['of', 'in', 'over'].includes(words[at + 1]?.word),
    );
    if (hasOwnPlace || strangers.length > MAX_STRANGERS) return [];

    const inView = topics.filter(
      (topic) => topic.isPresent && topic.age <= MEMORY.plain && (topic.age > 0 || topic.places[0] < at),
    );
    // Only the last complaint that names a place is meant, even if the knowledge has no such sign there.
    const placed = inView.findLast(({ terms }) => terms.length > 1 && terms.some((other) => SIGNS.has(other)));
    const site = placed?.terms.filter((other) => !SIGNS.has(other)) ?? [];
    const entry = [site, ...site.map((word) => [word])]
      .map((terms) => byKey.get(phraseOf([...terms, term]).key))
      .find(Boolean);
    return entry && site.length > 0
      ? { entry, places: [at], gap: 0, breaks: 0, isLiteral: true, isElliptic: true, score: SCORE }
      : [];
  });
}
