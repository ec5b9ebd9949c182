import type { Patient } from '../knowledge/evidence.ts';
import { MAX_AGE, type Sex } from '../knowledge/vocabulary.ts';
import type { Sentence, Word } from './sentences.ts';
import { wordSet } from './terms.ts';
import { countOf, inYears, isTimeUnit, type Time } from './times.ts';

const SEX_WORDS = new Map<string, Sex>([
  ...[...wordSet('female woman girl lady f ♀')].map((word) => [word, 'female'] as const),
  ...[...wordSet('male man boy gentleman m ♂')].map((word) => [word, 'male'] as const),
]);
const CHILDREN = new Map<string, Sex>(Object.entries({ daughter: 'female', son: 'male' }));
/** "Her 3-year-old" and "with a 3-year-old" are somebody else. */
const OF_ANOTHER = wordSet('her his their with has since from at when by of until to');
const NEWBORN_DAYS = 3;
const WORDS_TO_SEX = 5;

/** Reads the age and sex from a sentence that introduces the patient, and marks their words. */
export function findPatient({ words }: Sentence, times: readonly Time[], isOpening: boolean): Partial<Patient> {
  // Later in a note, only a sentence that starts "67M" is taken for an age.
  const isRunTogether =
    words[0].end === words[1]?.start && ['m', 'f'].includes(words[1].word) && words[0].word.length === 2;
  const shorthand = isOpening || isRunTogether ? shorthandAge(words) : undefined;
  const age =
    (isRunTogether ? shorthand : undefined) ??
    statedAge(words, times) ??
    shorthand ??
    (isOpening ? spokenAge(words) : undefined);
  for (const word of age ? words.slice(age.first, age.last + 1) : []) word.role = 'value';
  const nearby = age
    ? words.slice(Math.max(0, age.first - 2), age.last + WORDS_TO_SEX)
    : words.slice(0, isOpening ? 2 : 0).filter(({ word }) => word.length > 1);
  const sexWord = nearby.find(({ word, role }) => !role && SEX_WORDS.has(word));
  if (sexWord) sexWord.role = 'value';
  const ofChild = age && words[0].word === 'my' ? CHILDREN.get(words[1].word) : undefined;
  return { age: age?.years, sex: (sexWord && SEX_WORDS.get(sexWord.word)) ?? ofChild };
}

/** What was given stands, unless the text is finer: "5/52 old" for an age of 0. */
export function mergePatient(given: Patient, read: Partial<Patient>): Patient {
  const isFiner = typeof read.age === 'number' && (given.age === null || Math.floor(read.age) === given.age);
  return { age: isFiner ? (read.age as number) : given.age, sex: given.sex ?? read.sex ?? null };
}

interface Age {
  readonly first: number;
  readonly last: number;
  readonly years: number;
}

function statedAge(words: readonly Word[], times: readonly Time[]): Age | undefined {
  const text = (at: number): string => words[at]?.word ?? '';
  const isPatients = (first: number): boolean =>
    !OF_ANOTHER.has(text(first - (['a', 'an', 'the'].includes(text(first - 1)) ? 2 : 1)));
  for (const { first, last, days } of times) {
    const old = text(last + 1) === '-' ? last + 2 : last + 1;
    const isAged = ['age', 'aged'].includes(text(first - 1));
    const isAge = text(old) === 'old' || text(last) === 'yo' || isAged || SEX_WORDS.has(text(old));
    if (isAge && isPatients(isAged ? first - 1 : first)) {
      return { first, last: text(old) === 'old' ? old : last, years: inYears(days) };
    }
  }
  const newborn = words.slice(0, WORDS_TO_SEX + 2).findIndex(({ word }) => word === 'newborn' || word === 'neonate');
  if (
    newborn >= 0 &&
    ['a', 'an', words[newborn].word].includes(text(0)) &&
    !words.slice(0, newborn).some(({ word }) => OF_ANOTHER.has(word))
  ) {
    return { first: newborn, last: newborn, years: inYears(NEWBORN_DAYS) };
  }
  const first = words.findIndex(({ word }) => word === 'age' || word === 'aged');
  const last = text(first + 1) === ':' ? first + 2 : first + 1;
  return first >= 0 && isPatients(first) ? wholeYears(words, first, last) : undefined;
}

/** "24F", "F 24", "male, 62", "woman of 24". */
function shorthandAge(words: readonly Word[]): Age | undefined {
  const sex = words.slice(0, 3).findIndex(({ word }) => SEX_WORDS.has(word));
  if (sex < 0) return undefined;
  if (words[0].kind === 'number') return wholeYears(words, 0, 0);
  const at = [',', 'of'].includes(words[sex + 1]?.word) ? sex + 2 : sex + 1;
  return wholeYears(words, at, at);
}

/** "I'm 26", "my son is 3". */
function spokenAge(words: readonly Word[]): Age | undefined {
  const at = words.findIndex(({ kind }) => kind === 'number');
  const opening = words.slice(0, Math.max(0, at)).map(({ word }) => word);
  return /^(i( am)?|my (son|daughter) is)$/.test(opening.join(' ')) ? wholeYears(words, at, at) : undefined;
}

function wholeYears(words: readonly Word[], first: number, last: number): Age | undefined {
  const years = words[last]?.kind === 'number' && !words[last].role ? countOf(words[last]) : undefined;
  return years !== undefined && years <= MAX_AGE && !isTimeUnit(words[last + 1]) ? { first, last, years } : undefined;
}
