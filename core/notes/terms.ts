import { stemmer } from 'stemmer';
import { memoizeText } from '../memo.ts';
import { CONJUNCTIONS, FILLERS, UNSTEMMED, WORD_CLASSES } from './word-classes.ts';

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

const unstemmed = wordSet(UNSTEMMED);
const fillers = wordSet(FILLERS);
const conjunctions = wordSet(CONJUNCTIONS);

/** British and American spellings meet in the American one. */
export function plainSpelling(word: string): string {
  if (word.length < 5) return word;
  return word
    .replace(/[ao]e(?=[a-z]{2}|a$)/g, 'e')
    .replace(/(?<=[a-z]{2})our(?=s?$|ed$|ing$|less$|ation$|al$)/, 'or')
    .replace(/(?<=[a-z]{3})is(?=e[ds]?$|ing$|ation)/, 'iz');
}

function stem(word: string): string {
  return unstemmed.has(plainSpelling(word))
    ? plainSpelling(word)
    : word.length < 3 || /^..s$/.test(word)
      ? word
      : stemmer(plainSpelling(word));
}

const classes = new Map(
  WORD_CLASSES.trim()
    .split('\n')
    .flatMap((line) => {
      const words = line.split(' ');
      return words.map((word) => [stem(word), words[0]] as const);
    }),
);

/** What a lower-case word is matched by: its class, else its stem. A filler gives '', and a conjunction itself. */
export const termOf = memoizeText((word): string => {
  if (fillers.has(word)) return '';
  const stemmed = conjunctions.has(word) ? word : stem(word);
  return classes.get(stemmed) ?? stemmed;
});

export function termSet(words: string): Set<string> {
  return new Set([...wordSet(words)].map(termOf));
}

export function isConjunction(term: string): boolean {
  return conjunctions.has(term);
}
