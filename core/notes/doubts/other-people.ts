import { isContent, isNegating, textAfter } from '../items.ts';
import type { Word } from '../sentences.ts';
import { termSet, wordSet } from '../terms.ts';
import { endsPart, partAround, stretchFrom, type Stretch } from './stretch.ts';

const RELATIVES =
  termSet(`relative mother father mum mom dad parent aunt uncle cousin grandmother grandfather grandparent gran
  grandma grandpa grandson granddaughter grandchild niece nephew partner boyfriend girlfriend spouse twin neighbour family`);
const UNRELATED = /^(wife|husband|spouse|partner|neighbou?r|colleague|coworker|\w*friend|\w+mate)s?$/;
const OFFSPRING = wordSet('son daughter child children kid kids baby toddler');
const POSSESSIVES = wordSet('his her their my patient both');
/** "Brought by his mother", "according to her son": the relative is not the subject. */
const NOT_SUBJECT = wordSet(
  'by with to per from for at about on of towards toward than like visit visits visited visiting seeing',
);
const ARTICLES = wordSet('a an new');
const STRANGERS = wordSet('someone somebody anyone people');
const CONTACT = wordSet('contact exposed exposure');
const NOT_A_PERSON = wordSet('doctor physician practitioner practice medicine planning');
/** "Mother says", "wife has noticed": what follows is about the patient. */
const REPORTING =
  termSet(`say said report state notice mention think thought feel concern worry tell told bring brought call rang
  phone found saw see seen spotted hear heard witness observe complain add deny believe claim recall explain ask request took gave given use
  try highlight confirm admit note point insist want unsure present provide comment indicate discover realise find confide fear suspect`);
/** The same, among the words that are otherwise fillers. */
const OBSERVING = wordSet('noted noticed notes described describes');
const BACK_TO_PATIENT = wordSet('he she patient pt i me but now whereas however');
const PARENTS = wordSet('mother father mum mom dad grandmother grandfather');
const ADULT = 16;
/** How many words the patient's introduction may take. */
const INTRODUCTION = 9;
/** How far a relative's list of illnesses is followed past a comma. */
const LIST_REACH = 12;

export function isRelative({ term }: Word): boolean {
  return RELATIVES.has(term);
}

/** Whether the nearest person before a place, or else after it, is a spouse or friend, whose illness is no family history. */
export function isOfUnrelated(words: readonly Word[], at: number): boolean {
  const person = words.slice(0, at).findLast(isRelative) ?? words.find(isRelative);
  return person !== undefined && UNRELATED.test(person.word);
}

/** The words that a relative at this place makes somebody else's. */
export function aboutAnother(words: readonly Word[], at: number, age: number | null): Stretch | undefined {
  const [word, next] = [words[at].word, words[at + 1]?.word];
  if (['fh', 'fhx'].includes(word) || (word === 'family' && ['history', 'hx'].includes(next))) {
    return stretchFrom(words, at, (each, place) => BACK_TO_PATIENT.has(each.word) || startsOwnDenial(words, place));
  }
  if (
    next === 'with' &&
    isContent(words[at]) &&
    (STRANGERS.has(word) || words.slice(Math.max(0, at - 3), at).some((each) => CONTACT.has(each.word)))
  ) {
    return stretchFrom(words, at, endsPart);
  }
  if (introducesPatient(words, at, age) || !isOtherPerson(words, at, age) || NOT_A_PERSON.has(next)) return undefined;
  const opener =
    words.slice(0, at).findLast((each) => !POSSESSIVES.has(each.word) && !ARTICLES.has(each.word))?.word ?? '';
  // "Diabetes in his father" puts the condition first.
  if (opener === 'in') return partAround(words, at);
  // In "snaps at her husband and lies awake" the sentence goes on about the patient.
  const isObject =
    NOT_SUBJECT.has(opener) ||
    (next === 'and' && !isOtherPerson(words, at + (POSSESSIVES.has(words[at + 2]?.word) ? 3 : 2), age));
  if (isObject || !isSubject(words, at)) return undefined;
  return stretchFrom(
    words,
    at,
    (each, place) => BACK_TO_PATIENT.has(each.word) || (each.word === ',' && !continuesList(words, place)),
  );
}

/** "A nursing mother", "a 40-year-old father of two". */
function introducesPatient(words: readonly Word[], at: number, age: number | null): boolean {
  const isParent = PARENTS.has(words[at].word) && (age === null || age >= ADULT);
  return (
    isParent &&
    (words[at + 1]?.word === 'of' ||
      (['a', 'an'].includes(words[0].word) && at < INTRODUCTION && !POSSESSIVES.has(words[at - 1].word)))
  );
}

function isOtherPerson(words: readonly Word[], at: number, age: number | null): boolean {
  if (!words[at]) return false;
  if (!OFFSPRING.has(words[at].word)) return isRelative(words[at]);
  // A parent who says "my son" of a young patient means the patient.
  const isChild = age !== null && age < ADULT;
  return !isChild && (isRelative(words[at]) || POSSESSIVES.has(words[at - 1]?.word));
}

function isSubject(words: readonly Word[], at: number): boolean {
  const following = words.slice(at + 1, at + 6);
  if (following.length === 0 || following[0].word === ',') return false;
  // "Mother felt a lump" reports one; "mother felt sick" does not.
  if (/^felt (an?|the|some|that|lumps)$/.test(textAfter(words, at, 2))) return false;
  const verb = following.find(
    (word) => OBSERVING.has(word.word) || (isContent(word) && !isNegating(word.term) && !/ly$|^first$/.test(word.word)),
  );
  return !verb || !(REPORTING.has(verb.term) || OBSERVING.has(verb.word));
}

function startsOwnDenial(words: readonly Word[], at: number): boolean {
  return words[at].word === ',' && isNegating(words[at + 1]?.term);
}

/** "Father has gout, diabetes and asthma" goes on past its comma; "father has gout, cough 3/7" does not. */
function continuesList(words: readonly Word[], comma: number): boolean {
  const rest = words.slice(comma + 1, comma + LIST_REACH);
  const isOwnAccount =
    /^(too|same|also)$/.test(words[comma - 1].word) ||
    startsOwnDenial(words, comma) ||
    rest.some(({ role }) => role === 'time' || role === 'value');
  return !isOwnAccount && rest.some(({ word }) => word === 'and' || word === 'who');
}
