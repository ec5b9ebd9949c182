import type { Word } from './sentences.ts';
import { termOf, termSet, wordSet } from './terms.ts';
import { MODIFIERS } from './word-classes.ts';

const SEPARATORS = wordSet(', / + and or nor plus but');
const modifiers = termSet(MODIFIERS);
const NEGATING = termSet('no non deny');
export const NO = termOf('no');
export const FEEL = termOf('feel');

/** Whether a word parts two items of a list. The comma of "shortness of, breath" and the slash of 3/7 do not. */
export function isSeparator(words: readonly Word[], at: number): boolean {
  const { word, role } = words[at];
  return (
    SEPARATORS.has(word) &&
    role !== 'time' &&
    role !== 'value' &&
    !(word === ',' && [words[at - 1]?.word, words[at + 1]?.word].includes('of'))
  );
}

/** A hyphen with a space on both sides. */
export function isDash(words: readonly Word[], at: number): boolean {
  const { word, start, end } = words[at];
  return word === '-' && words[at - 1]?.end < start && end < words[at + 1]?.start;
}

/** A word that means something and that is not there merely to grade, time or join findings. */
export function isContent({ kind, term, role }: Word): boolean {
  return (
    kind === 'word' &&
    term !== '' &&
    role !== 'time' &&
    !modifiers.has(term) &&
    !SEPARATORS.has(term) &&
    term !== 'with'
  );
}

export function isNegating(term: string): boolean {
  return NEGATING.has(term);
}

/** So many words after a place, joined by spaces. */
export function textAfter(words: readonly Word[], at: number, count: number): string {
  return words
    .slice(Math.max(0, at + 1), at + 1 + count)
    .map(({ word }) => word)
    .join(' ');
}

/** How far an item is followed in text that has no punctuation. */
const LONGEST_ITEM = 40;

/** The places of the words between the separators on either side of a word. */
export function itemAround(words: readonly Word[], at: number): number[] {
  let first = at;
  while (first > 0 && at - first < LONGEST_ITEM && !isSeparator(words, first - 1)) first--;
  const places = [first];
  for (let next = first + 1; next < words.length && next - at < LONGEST_ITEM && !isSeparator(words, next); next++)
    places.push(next);
  return places;
}
