import type { Course } from '../knowledge/evidence.ts';
import { isNegating } from './items.ts';
import type { Word } from './sentences.ts';
import { termSet, wordSet } from './terms.ts';
import { countOf, type Time } from './times.ts';

export type Aspect = Omit<Course, 'finding'>;

/** A word, or the first word of a time, that says something of a complaint's course. */
export interface Cue {
  readonly at: number;
  readonly aspect: Aspect;
}

const ASPECT_WORDS = new Map<string, Aspect>(
  (
    [
      ['sudden suddenly abrupt abruptly acutely', { sudden: true }],
      ['gradual gradually insidious insidiously slowly progressive progressively', { sudden: false }],
      [
        'intermittent intermittently recurrent recurring episodic episodes attacks bouts spells periodic',
        { episodic: true },
      ],
      ['constant continuous unremitting', { episodic: false }],
    ] as const
  ).flatMap(([words, aspect]) => words.split(' ').map((word) => [word, aspect] as const)),
);

const APPROXIMATING = wordSet('for about around up to approximately was');
/** Before a time, these make it a rate, an interval or the length of one attack. */
const OTHER_TIME_AFTER = wordSet('every per times once twice each lasts within after lmp age aged next / awake at');
/** After a time, these make it an interval or an age. */
const OTHER_TIME_BEFORE = wordSet(
  'after later earlier before old pregnant gestation postpartum post apart overdue late',
);
/** "A week" is a length after these, and a rate after anything else ("20 a day"). */
const LENGTH_INTRODUCERS = wordSet('for over about than with of almost nearly');
const ATTACKS = termSet('episode attack bout spell stiff stiffness');
const SHORTEST_ILLNESS = 30 / 1440;
const LASTING = wordSet('last lasts lasting lasted');

export function courseCues(words: readonly Word[], times: readonly Time[]): Cue[] {
  const lengths = times
    .filter((time) => isLengthOfComplaint(words, time))
    .map(({ first, days }) => ({ at: first, aspect: { days } }));
  const patterns = words.flatMap(({ word }, at) => {
    const aspect = ASPECT_WORDS.get(word);
    // "Two episodes of vomiting" does not say that the illness comes and goes.
    const isCounted = words[at - 1]?.kind === 'number' || (countOf(words[at - 1]) ?? 0) > 1;
    const isDenied = words.slice(Math.max(0, at - 3), at).some(({ term }) => isNegating(term));
    return aspect && !isCounted && !isDenied ? { at, aspect } : [];
  });
  return [...lengths, ...patterns].filter(({ at }) => !words[at].doubt);
}

function isLengthOfComplaint(words: readonly Word[], { first, last, days }: Time): boolean {
  const [before, after] = [words[first - 1]?.word, words[last + 1]?.word];
  if (words[first].role !== 'time' || OTHER_TIME_BEFORE.has(after)) return false;
  const introducer =
    words.slice(Math.max(0, first - 4), first).findLast(({ word }) => !APPROXIMATING.has(word))?.word ?? '';
  if (OTHER_TIME_AFTER.has(introducer)) return false;
  // "Years of antacids", "first 3 days of the period" and "takes 2 hours" time something else.
  if (['first', 'takes'].includes(before) || (first === last && after === 'of' && first > 0)) return false;
  if (after === 'ago' || before === 'since') return true;

  // Nobody reaches the doctor within minutes; "twitched for two minutes" is one attack.
  if (days < SHORTEST_ILLNESS) return false;
  const isRate =
    ['a', 'an'].includes(words[first].word) && first > 0 && !LENGTH_INTRODUCERS.has(before) && after !== 'history';
  const isAttack =
    days < 1 &&
    last > first &&
    (LASTING.has(introducer) ? words[first - 2]?.word !== 'the' : words.some(({ term }) => ATTACKS.has(term)));
  return !isRate && !isAttack;
}
