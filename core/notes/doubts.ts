import type { Doubt } from './reading.ts';
import type { Sentence, Word } from './sentences.ts';
import { termSet, wordSet } from './terms.ts';
import { inYears, type Time } from './times.ts';

const RELATIVES =
  termSet(`relative mother father mum mom dad parent aunt uncle cousin grandmother grandfather grandparent gran
  grandma grandpa grandson granddaughter grandchild niece nephew partner boyfriend girlfriend spouse twin neighbour family`);
const OFFSPRING = wordSet('son daughter child children kid kids baby toddler');
const POSSESSIVES = wordSet('his her their my patient both');
/** "Brought by his mother", "according to her son": the relative is not the subject. */
const NOT_SUBJECT = wordSet('by with to per from for');
/** "Mother says", "wife has noticed": what follows is about the patient. */
const REPORTING =
  termSet(`say said report state notice mention think thought feel concern worry tell told bring brought call rang phone found
  saw seen heard witness observe complain add deny believe claim recall explain ask request took`);
/** The same, among the words that are otherwise fillers. */
const OBSERVING = wordSet('noted noticed notes described describes');
const BACK_TO_PATIENT = wordSet('he she patient pt i but now whereas however');
const ADVICE =
  wordSet(`advised advise advice warned counselled counseled discussed explained instructed told return seek
  monitor prevent avoid`);
const CONDITIONALS = wordSet('if should unless whether exclude');
const WORRIES = termSet('risk fear worried concerned unsure uncertain query screening');
const WORRY_LINKS = wordSet('of about for');
const ONSET = termSet('begin since first develop notice onset ever');
const CLAUSE_ENDS = wordSet('but however although though whereas');
const ADULT = 16;

export function isRelative({ term }: Word): boolean {
  return RELATIVES.has(term);
}

/** Marks the words that are about somebody else, about what may happen, or about the distant past. */
export function markDoubts({ words, section }: Sentence, times: readonly Time[], age: number | null): void {
  function mark(doubt: Doubt, from: number, ends: (word: Word) => boolean): void {
    for (let at = from; at < words.length && (at === from || !ends(words[at])); at++) words[at].doubt ??= doubt;
  }
  const never = (): boolean => false;
  const endsClause = ({ word }: Word): boolean => CLAUSE_ENDS.has(word);
  const endsPart = (word: Word): boolean => endsClause(word) || word.word === ',';
  const partStart = (at: number): number => words.findLastIndex((word, index) => index < at && endsPart(word)) + 1;

  if (section === 'plan') return mark('hypothetical', 0, never);
  if (section === 'family') return mark('other-person', 0, never);

  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    if (word.doubt) continue;
    const [previous, next] = [words[at - 1]?.word, words[at + 1]?.word];
    if (['fh', 'fhx'].includes(word.word) || (word.word === 'family' && ['history', 'hx'].includes(next))) {
      mark('other-person', at, ({ word }) => BACK_TO_PATIENT.has(word));
    } else if (isOtherPerson(words, at, age)) {
      const opener = POSSESSIVES.has(previous) ? at - 2 : at - 1;
      // "Diabetes in his father" puts the condition first.
      if (words[opener]?.word === 'in') mark('other-person', partStart(at), endsPart);
      else if (!NOT_SUBJECT.has(words[opener]?.word) && isSubject(words, at))
        mark('other-person', at, endsOtherPerson(words));
    } else if (ADVICE.has(word.word) && isAdvice(words, at)) mark('hypothetical', at, endsClause);
    else if (CONDITIONALS.has(word.word))
      mark('hypothetical', at, at === 0 || word.word === 'should' ? endsClause : endsCondition(words));
    else if (WORRIES.has(word.term) && WORRY_LINKS.has(next) && !POSSESSIVES.has(words[at + 2]?.word)) {
      if (word.word === 'risk' || !words.slice(0, at).some(isRelative)) mark('hypothetical', at + 1, endsPart);
    } else if (word.word === '?') {
      if (at === words.length - 1) mark('hypothetical', partStart(at), never);
      else if (at === 0 || words[at - 1].end < word.start) mark('hypothetical', at, endsPart);
    }
    if (word.doubt) word.role ??= 'cue';
  }

  for (const at of distantPast(words, times)) {
    if (!words.some(({ term }) => ONSET.has(term))) mark('past', partStart(at), endsPart);
  }
}

function isOtherPerson(words: readonly Word[], at: number, age: number | null): boolean {
  if (!OFFSPRING.has(words[at].word)) return isRelative(words[at]);
  // A parent who says "my son" of a young patient means the patient.
  const isChild = age !== null && age < ADULT;
  return !isChild && (isRelative(words[at]) || POSSESSIVES.has(words[at - 1]?.word));
}

function isSubject(words: readonly Word[], at: number): boolean {
  const following = words.slice(at + 1, at + 5);
  if (following.length === 0 || following[0].word === ',') return false;
  const verb = following.find(({ term, word }) => term || OBSERVING.has(word));
  return !verb || !(REPORTING.has(verb.term) || OBSERVING.has(verb.word));
}

/** "Mother had breast cancer, lump for 2/52": a relative's clause runs over a comma only while the list stays short. */
function endsOtherPerson(words: readonly Word[]): (word: Word) => boolean {
  return (word) => {
    if (BACK_TO_PATIENT.has(word.word)) return true;
    if (word.word !== ',') return false;
    const rest = words.slice(words.indexOf(word) + 1, words.indexOf(word) + 12);
    return (
      rest.some(({ role }) => role === 'time' || role === 'value') ||
      !rest.some(({ word }) => word === 'and' || word === 'who')
    );
  };
}

/** "Return if…" is advice; "return of the cough" and "told me that…" are not. */
function isAdvice(words: readonly Word[], at: number): boolean {
  const { word } = words[at];
  if (word === 'told') return words[at + 1]?.word === 'to';
  if (word === 'monitor') return words[at + 1]?.word === 'for';
  return (
    !['return', 'seek', 'explained', 'avoid'].includes(word) ||
    words.slice(at, at + 9).some((each) => CONDITIONALS.has(each.word) || each.word === 'for')
  );
}

/** "Dizzy if she stands, nausea" ends at the comma; "review if fever, rash or vomiting" does not. */
function endsCondition(words: readonly Word[]): (word: Word) => boolean {
  const isAboutCare = words.some(({ word }) =>
    /^(review|call|ring|attend|contact|refer|see|reassess|999|111|911|er|ed|back|tcb|sos)$/.test(word),
  );
  return (word) =>
    CLAUSE_ENDS.has(word.word) ||
    (word.word === ',' && !isAboutCare && !words.slice(words.indexOf(word)).some((each) => each.word === 'or'));
}

/** The places of "years ago", "in 2009" and "as a child". */
function distantPast(words: readonly Word[], times: readonly Time[]): number[] {
  const yearsAgo = times.filter(({ last, days }) => words[last + 1]?.word === 'ago' && inYears(days) >= 1);
  const named = words.flatMap(({ word, role }, at) =>
    (word === 'formerly' && !role && words[at + 1]?.role !== 'time') ||
    (/^(19|20)\d\d$/.test(word) && words[at - 1]?.word === 'in')
      ? at
      : [],
  );
  return [...yearsAgo.map(({ first }) => first), ...named];
}
