import type { Word } from '../sentences.ts';
import { wordSet } from '../terms.ts';

/** Words from `from` up to but not including `to`. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

const CLAUSE_ENDS = wordSet('but however although though whereas');

export function endsClause({ word }: Word): boolean {
  return CLAUSE_ENDS.has(word);
}

export function endsPart(word: Word): boolean {
  return endsClause(word) || word.word === ',';
}

export function stretchFrom(words: readonly Word[], from: number, ends: (word: Word, at: number) => boolean): Stretch {
  let to = from + 1;
  while (to < words.length && !ends(words[to], to)) to++;
  return { from, to };
}

/** From the comma before a word to the comma after it. */
export function partAround(words: readonly Word[], at: number): Stretch {
  let from = at;
  while (from > 0 && !endsPart(words[from - 1])) from--;
  return { from, to: stretchFrom(words, at, endsPart).to };
}
