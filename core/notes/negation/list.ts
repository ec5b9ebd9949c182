import { isContent, isDash, isSeparator, NO } from '../items.ts';
import type { Word } from '../sentences.ts';
import { termOf, termSet, wordSet } from '../terms.ts';
import { lastPlace, type MatchedWords } from './clause.ts';

export const DENY = termOf('deny');

/** One item of the list that follows a negation. */
export interface Item {
  /** The separator before it. */
  readonly joint: string;
  readonly places: number[];
}

const STATEMENT_ENDS =
  wordSet(`but however although though except besides yet just only whereas because despite which who so
  then reports complains complaining comes endorses admits presents presenting instead rather`);
/** After a comma or "and", these begin a new statement. */
const STATEMENT_STARTS =
  wordSet(`he she they it i patient pt there has had have is was are were feels felt feeling now still also
  does did gets a an some the his her my with on mild slight bad ongoing occasional started one often
  sometimes occasionally frequently usually always multiple several more`);
/** After a finding these begin one even without a comma. */
const SUBJECTS = wordSet('has had feels');

/** These deny the next word only. */
export const ADJECTIVES = termSet('absent negative zero lacks');
/** "Does not think she has…" goes on past the pronoun. */
const OPINIONS = wordSet('think believe feel recall remember that');

/** Whether a word denies what follows it. */
export function isTrigger(words: readonly Word[], at: number): boolean {
  const { word, term, role, start } = words[at];
  if (role === 'value') return false;
  // GPs write °wheeze for "no wheeze".
  if (word === '°') return words[at - 1]?.kind !== 'number' || words[at - 1].end < start;
  if (word === '-') return isSign(words, at);
  const isAdjective = ADJECTIVES.has(term) && words[at + 1] !== undefined && isContent(words[at + 1]);
  return term === NO || term === DENY || word === 'nor' || word === 'non' || isAdjective;
}

/** "+cough -fever". Without a plus beside it, a hyphen before a word is a bullet or a dash. */
function isSign(words: readonly Word[], at: number): boolean {
  const isPrefix = (place: number): boolean =>
    words[place].end === words[place + 1]?.start &&
    words[place + 1].kind === 'word' &&
    words[place - 1]?.end !== words[place].start;
  return isPrefix(at) && words.some(({ word }, place) => word === '+' && isPrefix(place));
}

/** The items from a negation to the end of its statement, and whether the list goes on with statements of its own. */
export function itemsAfter(text: MatchedWords, trigger: number): { items: Item[]; goesOn: boolean } {
  const { words, owners } = text;
  const items: Item[] = [{ joint: '', places: [] }];
  let matchEnd = -1;
  for (let at = trigger + 1; at < words.length; at++) {
    const item = items[items.length - 1];
    const owner = owners.get(at);
    if (owner) matchEnd = Math.max(matchEnd, owner.own[owner.own.length - 1]);
    if (at > matchEnd && endsStatement(text, trigger, at, item)) {
      return { items, goesOn: item.joint === ',' && item.places.length === 0 && !STATEMENT_ENDS.has(words[at].word) };
    }
    if (at <= matchEnd || !isSeparator(words, at)) item.places.push(at);
    else if (item.places.length === 0 && items.length > 1)
      items[items.length - 1] = { joint: words[at].word, places: [] };
    else items.push({ joint: words[at].word, places: [] });
  }
  return { items, goesOn: false };
}

function endsStatement({ words, owners }: MatchedWords, trigger: number, at: number, item: Item): boolean {
  const { word } = words[at];
  if (
    (STATEMENT_ENDS.has(word) && !(word.startsWith('complain') && at === trigger + 1)) ||
    (word !== 'nor' && isTrigger(words, at))
  )
    return true;
  if (word === ')') return !words.slice(trigger, at).some((each) => each.word === '(');
  if (item.places.length === 0) return STATEMENT_STARTS.has(word) && [',', 'and', '+'].includes(item.joint);
  if (word === 'he' || word === 'she') return !OPINIONS.has(words[at - 1].word);
  if (!item.places.some((place) => owners.has(place))) return false;
  // "No chest pain with exertion" goes on; "no fever with a cough" does not.
  if (word === 'with') return [1, 2].some((ahead) => owners.get(at + ahead)?.entry.kind === 'synonym');
  return isDash(words, at) || word === ':' || SUBJECTS.has(word);
}

/** Whether an item is a finding with an answer of its own: the "Rash: yes" of "no fever, rash: yes". */
export function hasOwnAnswer({ words, owners }: MatchedWords, { places }: Item): boolean {
  const match = owners.get(places[0]);
  return match !== undefined && words[lastPlace(match) + 1]?.word === ':';
}
