import { distance } from 'fastest-levenshtein';
import type { Model } from '../knowledge/model.ts';
import { memoize, memoizeText } from '../memo.ts';
import { isEnglish } from './english/is-english.ts';
import { IDIOMS } from './idioms.ts';
import { wordingsOf } from './lexicon.ts';
import { plainSpelling, termOf } from './terms.ts';
import type { Token } from './tokens.ts';
import { WORD_CLASSES } from './word-classes.ts';

const SHORTEST_CORRECTED = 4;
const SHORTEST_WITH_TWO_SLIPS = 9;
const LONGEST_WORD = 30;

/** Parts that a slip of one letter turns into a different medical word. A correction must keep each of them. */
const TELLING_PARTS =
  /^(?:hyper|hypo|hyp|brady|tachy|micro|macro|inter|intra|ante|anti|ab(?=duct)|ad(?=duct)|non|un|dys(?=[^n])|a(?=ph|n[ou]|feb|pyr|sym|typ))|phag|phas|phon|plas|pleg|ure(?=t)|ili[ua]|ile[uoa]|perine|perone|(?:itis|osis|algia|ectomy|ostomy|otomy|emia|uria)$/g;

/** The knowledge's words that start with a letter, gathered when that letter is first needed. */
const spellings = memoize((model: Model): ((letter: string) => ReadonlySet<string>) => {
  const measures = model.knowledge.measures.flatMap(({ name, synonyms = [] }) => [name, ...synonyms]);
  const wordings = [...model.observables.values()].map((node) => wordingsOf(node).join(' '));
  const text = [...wordings, ...measures, WORD_CLASSES, ...Object.values(IDIOMS)].join(' ').toLowerCase();
  return memoizeText((letter) => {
    // "Oedema" is also "edema".
    const words = /[a-z]/.test(letter)
      ? new Set(text.match(new RegExp(`\\b(?:[ao](?=e))?${letter}[a-z]{2,}`, 'g')))
      : [];
    return new Set([...words].flatMap((word) => [word, plainSpelling(word)]).filter((word) => word[0] === letter));
  });
});

/** Mends small typos and run-together words. A real word is never changed, nor one that could be either of two. */
export function correctSpelling(model: Model, tokens: readonly Token[]): Token[] {
  const correct = correctors(model);
  const corrected: Token[] = [];
  for (const token of tokens) {
    const { kind, word, term, start, end } = token;
    const isChecked = kind === 'word' && term && word.length >= SHORTEST_CORRECTED && word.length <= LONGEST_WORD;
    const [first, second] = isChecked ? correct(word) : [word];
    const cut = second ? Math.min(end - 1, start + first.length) : end;
    corrected.push(first === word ? token : { kind, word: first, term: termOf(first), start, end: cut });
    if (second) corrected.push({ kind, word: second, term: termOf(second), start: cut, end });
  }
  return corrected;
}

const correctors = memoize((model: Model) => {
  const isKnown = (word: string): boolean =>
    termOf(word) !== '' &&
    spellings(model)(word[0])
      .values()
      .some((known) => termOf(known) === termOf(word));
  return memoizeText((word): string[] => {
    if (/^non.{4}/.test(word) && isKnown(word.slice(3))) return ['non', word.slice(3)];
    if (isEnglish(word) || spellings(model)(plainSpelling(word)[0]).has(plainSpelling(word))) return [word];
    return nearestWord(model, word) ?? splitInTwo(word, isKnown) ?? [word];
  });
});

function nearestWord(model: Model, typed: string): [string] | undefined {
  const word = plainSpelling(typed);
  const telling = tellingParts(word);
  let [nearest, least]: [string[], number] = [[], word.length >= SHORTEST_WITH_TWO_SLIPS ? 2 : 1];
  for (const known of spellings(model)(word[0])) {
    // A word of four letters may be an abbreviation, so it is only taken to have lost a vowel: "fevr".
    const isAllowed =
      word.length > SHORTEST_CORRECTED || (known.length > word.length && consonants(known) === consonants(word));
    if (known.length < SHORTEST_CORRECTED || Math.abs(known.length - word.length) > least || !isAllowed) continue;
    const slips = Math.min(slipsBetween(word, known), slipsBetween(typed, known));
    if (slips > least || differInKind(telling, tellingParts(plainSpelling(known)))) continue;
    if (slips < least) [nearest, least] = [[], slips];
    nearest.push(known);
  }
  return new Set(nearest.map(termOf)).size === 1 ? [nearest[0]] : undefined;
}

function consonants(word: string): string {
  return word.replace(/[aeiou]/g, '');
}

function tellingParts(word: string): string[] {
  return word.match(TELLING_PARTS) ?? [];
}

/** A typo may break a telling part, but a correction must not replace or remove one, nor add a prefix. */
function differInKind(typed: readonly string[], known: readonly string[]): boolean {
  return (
    typed.some((part) => !known.includes(part)) || (['a', 'un', 'non'].includes(known[0]) && known[0] !== typed[0])
  );
}

/** Edit distance, with two swapped neighbours counted as one slip. */
function slipsBetween(a: string, b: string): number {
  const edits = distance(a, b);
  if (edits !== 2 || a.length !== b.length) return edits;
  let at = 0;
  while (a[at] === b[at]) at++;
  return a[at] === b[at + 1] && a[at + 1] === b[at] ? 1 : edits;
}

/** "sorethroat", "nofever". */
function splitInTwo(word: string, isKnown: (word: string) => boolean): string[] | undefined {
  for (let cut = 2; cut <= word.length - 4; cut++) {
    const parts = [word.slice(0, cut), word.slice(cut)];
    const isWord = (part: string): boolean =>
      isEnglish(part) && (part === 'no' || isKnown(part)) && tellingParts(part)[0] !== part;
    if ((cut > 2 || parts[0] === 'no') && parts.every(isWord)) return parts;
  }
  return undefined;
}
