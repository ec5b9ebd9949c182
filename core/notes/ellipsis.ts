import type { Patient } from '../knowledge/evidence.ts';
import type { Candidate } from './candidates.ts';
import { itemAround } from './items.ts';
import type { Lexicon } from './lexicon.ts';
import { phraseOf } from './phrase.ts';
import type { Sentence } from './sentences.ts';
import type { Entry } from './standalone.ts';
import { termOf, termSet } from './terms.ts';
import { isStranger, MEMORY, type Topic } from './topics.ts';

/** Words that need a place in the body to mean anything. */
const SIGNS = termSet(
  'pain swelling red tender warm hot stiff stiffness itch lump discharge bleeding bruising watering',
);
const DISCHARGE = termOf('discharge');
/** Below any wording that stands in the text in full. */
const SCORE = 0.5;
const MAX_STRANGERS = 2;

/** In "Pain in the knee. It is hot and swollen", the signs take their place from the complaint before them. */
export function ellipses(
  lexicon: Lexicon,
  { words, section }: Sentence,
  topics: readonly Topic[],
  { sex }: Patient,
): Candidate[] {
  if (!['history', 'examination', 'absent'].includes(section)) return [];
  return words.flatMap(({ term, role }, at) => {
    if (!SIGNS.has(term) || role === 'value') return [];
    const inView = topics.filter(
      (topic) =>
        topic.isPresent && (topic.age > 0 ? section === 'absent' || topic.age <= MEMORY.plain : topic.places[0] < at),
    );
    // A list of denials is about the chief complaint, and a narrative about the latest.
    const entry = placedSign(lexicon, term, section === 'absent' ? inView : inView.toReversed(), sex);
    if (!entry) return [];

    const describing = lexicon.describingTerms(entry.nodes[0].root);
    const item = itemAround(words, at);
    const strangers = item.filter((place) => !SIGNS.has(words[place].term) && isStranger(words[place], describing));
    const hasOwnPlace =
      strangers.some((place) => Math.abs(place - at) === 1) ||
      (['of', 'in', 'over'].includes(words[at + 1]?.word) && item.some((place) => place > at + 1 && words[place].term));
    if (hasOwnPlace || strangers.length > MAX_STRANGERS) return [];
    return { entry, places: [at], gap: 0, breaks: 0, isLiteral: true, isElliptic: true, score: SCORE };
  });
}

/** Only the first complaint that has a place is meant, even if the knowledge has no such sign there. */
function placedSign(
  { synonymFor }: Lexicon,
  sign: string,
  topics: readonly Topic[],
  sex: Patient['sex'],
): Entry | undefined {
  for (const topic of topics) {
    const isPlaced = topic.terms.length > 1 && topic.terms.some((term) => SIGNS.has(term));
    const site = isPlaced ? topic.terms.filter((term) => !SIGNS.has(term)) : [];
    const sites = [site, ...site.map((term) => [term]), organOf(topic, sign, sex)].filter(({ length }) => length > 0);
    if (sites.length > 0) return sites.map((terms) => synonymFor(phraseOf([...terms, sign]))).find(Boolean);
  }
  return undefined;
}

/** "Blurred vision, no pain" is about the eye, and "dysuria, no discharge" about the genitals. */
function organOf({ node }: Topic, sign: string, sex: Patient['sex']): string[] {
  const [site] = node.entry.site ?? [];
  if (site === 'eye' || site === 'ear') return [termOf(site)];
  const isGenital = ['female-genitals', 'male-genitals', 'urinary-tract'].includes(site);
  return isGenital && sex && sign === DISCHARGE ? [termOf(sex === 'female' ? 'vagina' : 'urethral')] : [];
}
