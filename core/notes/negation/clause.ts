import type { Match } from '../matches.ts';
import type { Word } from '../sentences.ts';

/** `unclear` is for what could as well be denied as affirmed. It is recorded as neither. */
export type Polarity = 'negated' | 'unclear';

/** A sentence's words, and the match that has taken each. */
export interface MatchedWords {
  readonly words: readonly Word[];
  readonly owners: ReadonlyMap<number, Match>;
}

export function lastPlace({ places }: Match): number {
  return places[places.length - 1];
}
