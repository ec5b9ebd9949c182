import { textAfter } from '../items.ts';
import type { Word } from '../sentences.ts';
import { termSet, wordSet } from '../terms.ts';
import { isRelative } from './other-people.ts';
import { endsClause, endsPart, partAround, stretchFrom, type Stretch } from './stretch.ts';

const ADVICE = wordSet('advised advise warned counselled counseled discussed instructed prevent');
/** These give advice only before "if" or "for": "return for any fever", but not "return of the cough". */
const SOMETIMES_ADVICE = wordSet('return seek explained monitor advice recheck');
const CONDITIONALS = wordSet('if should unless whether exclude');
const ALLERGY = wordSet('allergic allergy allergies intolerant');
const GUESSES = wordSet('possible possibly maybe perhaps questionable');
const CARE = wordSet('review call ring attend contact refer see reassess 999 111 911 er ed back tcb sos');
const WORRIES = termSet('risk fear worried concerned unsure uncertain query screening');
const FEARS = wordSet('fears afraid scared worried convinced sure');
const WORRY_LINKS = wordSet('of about for re');
const POSSESSIVES = wordSet('his her their my the');
const VISIBLE = termSet('lump mole rash spot patch lesion growth swelling bump');
const ADVICE_REACH = 6;

/** The words that a cue at this place makes a warning, a worry or a question. */
export function hypothetical(words: readonly Word[], at: number): Stretch | undefined {
  const { word, term, start } = words[at];
  const next = words[at + 1]?.word;
  if (isAdvice(words, at)) return stretchFrom(words, at, endsClause);
  // "Allergic to penicillin" is not taking it.
  if (ALLERGY.has(word) && next === 'to') return stretchFrom(words, at + 1, endsClause);
  if (CONDITIONALS.has(word)) return stretchFrom(words, at, endsCondition(words, at));
  if (GUESSES.has(word) || (word === 'prn' && next === 'for')) return stretchFrom(words, at, endsPart);
  if (word === 'effects' && ['include', 'such', 'of', 'like'].includes(next)) return stretchFrom(words, at, endsClause);
  if (FEARS.has(word) && /^(that )?(he|she|i) (has|have|might|may|could)\b/.test(textAfter(words, at, 3))) {
    return stretchFrom(words, at, endsPart);
  }
  if (WORRIES.has(term) && WORRY_LINKS.has(next)) {
    // "Worried about her cough", "about a mole" and "mother concerned about fever" have the symptom.
    const isShown = words.slice(at + 2, at + ADVICE_REACH).some((each) => VISIBLE.has(each.term));
    const isReal =
      word !== 'risk' && (isShown || POSSESSIVES.has(words[at + 2]?.word) || words.slice(0, at).some(isRelative));
    return isReal ? undefined : stretchFrom(words, at + 1, endsPart);
  }
  if (word !== '?') return undefined;
  if (at === words.length - 1) return partAround(words, at);
  return at === 0 || words[at - 1].end < start ? stretchFrom(words, at, endsPart) : undefined;
}

function isAdvice(words: readonly Word[], at: number): boolean {
  const { word } = words[at];
  const following = words.slice(at + 1, at + ADVICE_REACH).map((each) => each.word);
  if (word === 'told') return following[0] === 'to';
  return (
    ADVICE.has(word) ||
    (SOMETIMES_ADVICE.has(word) &&
      following.some((each, index) => CONDITIONALS.has(each) || (each === 'for' && index < 2)))
  );
}

/** "Dizzy if she stands, nausea" ends at the comma; "review if fever, rash or vomiting" does not. */
function endsCondition(words: readonly Word[], at: number): (word: Word, place: number) => boolean {
  const takesList = at === 0 || words[at].word === 'should' || words.some(({ word }) => CARE.has(word));
  const lastOr = words.findLastIndex(({ word }) => word === 'or');
  return (word, place) => endsClause(word) || (word.word === ',' && !takesList && place > lastOr);
}
