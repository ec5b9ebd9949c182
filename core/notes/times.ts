import type { Word } from './sentences.ts';
import { wordSet } from './terms.ts';

/** A length of time in a sentence, from word `first` to word `last`. */
export interface Time {
  readonly first: number;
  readonly last: number;
  readonly days: number;
}

const YEAR = 365.25;

/** Each of a row's words, with the row's length in days. */
function lengths(...rows: [words: string, days: number][]): Map<string, number> {
  return new Map(rows.flatMap(([words, days]) => words.split(' ').map((word) => [word, days])));
}

const UNITS = lengths(
  ['second seconds sec secs', 1 / 86_400],
  ['minute minutes min mins', 1 / 1440],
  ['hour hours hr hrs h', 1 / 24],
  ['day days d night nights', 1],
  ['week weeks wk wks w', 7],
  ['fortnight', 14],
  ['month months mth mths mo mos', YEAR / 12],
  ['year years yr yrs y yo', YEAR],
  ['decade decades', 10 * YEAR],
);

/** 3/7 is three days, 2/52 two weeks, 6/12 six months and 4/24 four hours. */
const DENOMINATORS = new Map([
  ['24', 1 / 24],
  ['7', 1],
  ['52', 7],
  ['12', YEAR / 12],
]);

const COUNTS = new Map<string, number>([
  ...'one two three four five six seven eight nine ten eleven twelve'
    .split(' ')
    .map((word, index) => [word, index + 1] as const),
  ...Object.entries({ a: 1, an: 1, couple: 2, few: 3, several: 4, many: 6, fourteen: 14, fifteen: 15, eighteen: 18 }),
  ...Object.entries({ twenty: 20, thirty: 30, forty: 40, fifty: 50, past: 1, last: 1, formerly: 1 }),
]);

const WEEKDAYS = wordSet('monday tuesday wednesday thursday friday saturday sunday weekend');
const PARTS_OF_DAY = wordSet('morning afternoon evening am');
const MOMENTS = new Map(Object.entries({ today: 0.3, tonight: 0.2, yesterday: 1.3 }));
const LONG_STANDING = new Map(Object.entries({ chronic: 300, longstanding: 1000, lifelong: 3000 }));
/** The reader does not know the date, so a season or feast is taken to be some months back. */
const SINCE = lengths(
  ['waking breakfast lunch', 0.2],
  ['spring summer autumn winter christmas xmas easter', 120],
  ['childhood adolescence teens', 3000],
);
/** After these, 6/12 is an acuity or a date. */
const NOT_A_TIME = wordSet('va acuity vision on');

export function isTimeUnit(word: Word | undefined): boolean {
  return word !== undefined && UNITS.has(word.word);
}

export function countOf(word: Word | undefined): number | undefined {
  return word?.kind === 'number' ? Number(word.word) : COUNTS.get(word?.word ?? '');
}

/** Finds the lengths of time in a sentence, and marks their words. */
export function findTimes(words: readonly Word[]): Time[] {
  const times: Time[] = [];
  for (let first = 0; first < words.length; first++) {
    const found = words[first].role ? undefined : (counted(words, first) ?? named(words, first));
    if (!found || !(found.days > 0 && found.days < 130 * YEAR)) continue;
    times.push({ first, ...found });
    for (const word of words.slice(first, found.last + 1)) {
      word.role = 'time';
      // "Since last night" does not make a symptom nocturnal.
      if (word.term === 'night' || PARTS_OF_DAY.has(word.word)) word.term = '';
    }
    first = found.last;
  }
  return times;
}

type Found = Omit<Time, 'first'> | undefined;

function counted(words: readonly Word[], first: number): Found {
  const text = (at: number): string => words[at]?.word ?? '';
  let count = countOf(words[first]);
  if (count === undefined || text(first - 1) === '/') return undefined;
  let at = first + 1;
  const upper = ['-', 'to', 'or'].includes(text(at)) ? countOf(words[at + 1]) : undefined;
  if (upper !== undefined) [count, at] = [count >= 20 && upper < 10 ? count + upper : (count + upper) / 2, at + 2];

  const fraction = text(at) === '/' && text(at + 2) !== '/' && DENOMINATORS.get(text(at + 1));
  if (fraction) {
    const isDaily = text(first) === '24' && text(at + 1) === '7';
    return isDaily || NOT_A_TIME.has(text(first - 1)) ? undefined : { last: at + 1, days: count * fraction };
  }
  if (['-', 'of', '+'].includes(text(at))) at++;
  const unit = UNITS.get(text(at));
  // A lone letter is a unit only after digits, and "last night" is not one night long.
  if (!unit || (words[first].kind !== 'number' && text(at).length === 1)) return undefined;
  return { last: at, days: text(at) === 'night' && text(first) === 'last' ? 0.6 : count * unit };
}

function named(words: readonly Word[], at: number): Found {
  const [previous, word, next] = [words[at - 1]?.word, words[at].word, words[at + 1]?.word];
  const days = MOMENTS.get(word) ?? LONG_STANDING.get(word) ?? (previous === 'since' ? SINCE.get(word) : undefined);
  if (days) return { last: at, days };
  if (word === 'this' && PARTS_OF_DAY.has(next)) return { last: at + 1, days: 0.2 };
  if (word === 'long' && (next === 'standing' || words[at + 2]?.word === 'standing')) {
    return { last: next === 'standing' ? at + 1 : at + 2, days: 1000 };
  }
  if (previous === 'since' && WEEKDAYS.has(word)) return { last: at, days: 3.5 };
  if (previous === 'since' && ['am', 'pm'].includes(next) && words[at].kind === 'number')
    return { last: at + 1, days: 0.2 };
  const isVague = word.endsWith('s') && (['for', 'over'].includes(previous) || next === 'ago' || next === 'of');
  const unit = isVague && UNITS.get(word);
  return unit ? { last: at, days: 4 * unit } : undefined;
}

export function inYears(days: number): number {
  return days / YEAR;
}
