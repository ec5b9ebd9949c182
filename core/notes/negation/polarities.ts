import { itemAround, NO } from '../items.ts';
import { PREPOSITIONS, type Match } from '../matches.ts';
import type { Sentence } from '../sentences.ts';
import { wordSet } from '../terms.ts';
import { listEndingIn, verdictAfter } from './backward.ts';
import type { MatchedWords, Polarity } from './clause.ts';
import { reachOf, REPORTING } from './forward.ts';
import { isTrigger } from './list.ts';

const DETERMINERS = wordSet('the his her this my their these');

/** Finds the matches that the sentence denies, or may deny, and marks the words that do it. */
export function findPolarities({ words, section }: Sentence, matches: readonly Match[]): Map<Match, Polarity> {
  const owners = new Map(matches.flatMap((match) => match.own.map((at) => [at, match] as const)));
  const text = { words, owners };
  const polarities = new Map<Match, Polarity>();
  const cues = new Set<number>();

  for (const match of matches) {
    const verdict = verdictAfter(text, match);
    if (verdict === undefined) continue;
    cues.add(verdict);
    for (const listed of listEndingIn(text, match)) polarities.set(listed, 'negated');
  }

  const reached = new Map<number, Polarity>();
  for (let at = 0; at < words.length; at++) {
    if (cues.has(at) || !isTrigger(words, at)) continue;
    // A negation inside a wording still opens a list: "no travel or antibiotics", "no appetite or fever".
    const owner = owners.get(at);
    const isOpening =
      reached.size === 0 &&
      (owner ? owner.entry.kind === 'normal' && owner === matches[0] : at < (matches[0]?.own[0] ?? 0));
    if (!owner) cues.add(at);
    else if (words[at].term !== NO || words[at].word === 'without') continue;
    const reach = reachOf(text, at, isOpening).slice(owner ? 1 : 0);
    // "Not eating and vomiting" is two symptoms.
    if (
      owner &&
      owner.entry.kind !== 'normal' &&
      !reach.some(([places]) => ['or', 'nor'].includes(words[places[0] - 1]?.word))
    )
      continue;
    for (const [places, polarity] of reach) for (const place of places) reached.set(place, polarity);
  }
  for (const at of cues) words[at].role ??= 'cue';

  for (const match of matches) {
    // A shared word carries its negation back over a list: "knee and ankle not swollen".
    const hasOwnNegation = match.places[0] < match.own[0] && words[match.places[0]].term === NO;
    const polarity = !hasOwnNegation && match.places.map((at) => at >= match.own[0] && reached.get(at)).find(Boolean);
    const isDoublyNegative = section === 'absent' && match.entry.kind === 'normal';
    if (polarity && !isTakenForGranted(text, match, reached))
      polarities.set(match, isDoublyNegative ? 'unclear' : polarity);
    else if (section === 'absent' && match.entry.kind !== 'normal' && !polarities.has(match)) {
      // Under "Absent findings:", "no appetite" could be the symptom or its denial, and "vomit not green" has vomit.
      const isSubject = itemAround(words, match.own[0]).some((at) => at > match.own[0] && cues.has(at));
      polarities.set(match, isSubject || match.entry.phrase.terms.includes(NO) ? 'unclear' : 'negated');
    }
  }
  return polarities;
}

/** "No blood with the cough" takes the cough for granted; "no sign of the rash" does not. */
function isTakenForGranted(
  { words }: MatchedWords,
  { places, entry }: Match,
  reached: ReadonlyMap<number, Polarity>,
): boolean {
  const [noun, link, determiner] = [3, 2, 1].map((back) => words[places[0] - back]);
  const isLinked = PREPOSITIONS.has(link?.word) || link?.word === 'with';
  const isInReach = reached.has(places[0] - 1);
  return (
    entry.kind === 'synonym' && isInReach && isLinked && DETERMINERS.has(determiner.word) && !REPORTING.has(noun?.term)
  );
}
