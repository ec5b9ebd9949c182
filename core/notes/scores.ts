import { termOf, wordSet } from './terms.ts';
import type { Token } from './tokens.ts';

const POWER = wordSet('power strength');
const ACUITY = wordSet('acuity va vision');
const NAME_REACH = 5;

/** Gives the first number of a score the term that it stands for: 9/10 is "severe", and "power 3/5" is reduced. */
export function withScoreRead(token: Token, at: number, tokens: readonly Token[]): Token {
  if (token.kind !== 'number') return token;
  const [before, slash, scale, after] = [-1, 1, 2, 3].map((offset) => tokens[at + offset]?.word);
  if (slash !== '/' || before === '/' || after === '/') return token;
  const nearby = tokens.slice(Math.max(0, at - NAME_REACH), at + NAME_REACH);
  const meaning = meaningOf(Number(token.word), Number(scale), (names) => nearby.some(({ word }) => names.has(word)));
  return meaning ? { ...token, term: termOf(meaning) } : token;
}

function meaningOf(score: number, scale: number, isNamed: (names: Set<string>) => boolean): string | undefined {
  if (scale === 10 && score >= 8 && score <= 10) return 'severe';
  if (scale === 5 && score <= 5 && isNamed(POWER)) return score < 5 ? 'reduced' : 'normal';
  // Snellen fractions worse than 6/12. "Blurred vision 6/24" could be hours, and 6/52 is weeks.
  const isSnellen = (score === 6 && [18, 36, 60].includes(scale)) || (score === 20 && scale >= 60);
  if (score === scale && [6, 20].includes(score) && isNamed(ACUITY)) return 'normal';
  return isSnellen && isNamed(ACUITY) ? 'reduced' : undefined;
}
