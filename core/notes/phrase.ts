import { isConjunction, termOf, termSet, wordSet } from './terms.ts';
import { tokenizeWording } from './tokens.ts';
import { CAPITALS_ONLY } from './word-classes.ts';

/** One wording from the knowledge, as the reader looks for it. */
export interface Phrase {
  /** The terms that must all be found, in any order; listed as written. */
  readonly terms: readonly string[];
  /** Equal for wordings that the reader cannot tell apart. */
  readonly key: string;
  /** Whether a conjunction may stand between the terms. */
  readonly joined: boolean;
  /** For one term that needs its fillers ("the runs", "on the pill"): the words that must come before and after it. */
  readonly frame?: { readonly before: readonly string[]; readonly after: readonly string[] };
  /** The only words that will do, where another finding's wording has the same terms. */
  readonly verbatim?: readonly string[];
  /** Whether it names both legs. "Swollen ankles" and "swollen ankle" are different findings. */
  readonly plural?: boolean;
  /** Whether it must follow a word such as "on" or "when". */
  readonly needsLink?: boolean;
  /** For an abbreviation or a general word: the exact word, which is not inflected. */
  readonly exact?: { readonly word: string; readonly capitals: boolean };
}

const capitalsOnly = wordSet(CAPITALS_ONLY);
/** A synonym such as "aches" must not make a finding of every pain. */
const GENERAL = termSet(
  'pain swelling lump red raised reduced loss blood difficulty exertion warm night eat urinate stool examination',
);
const [PAIN, RAISED] = ['pain', 'raised'].map(termOf);
/** The words that tie a qualifier to its complaint. */
export const LINKS = wordSet('on in at over when while whenever with after during upon by');
export const BOTH_LEGS = wordSet('legs ankles feet');
const AUXILIARIES = wordSet('is are was were be been being am has have had having');

export function toPhrase(wording: string, role: 'standalone' | 'qualifier' = 'standalone'): Phrase | undefined {
  const tokens = tokenizeWording(wording).filter(({ kind }) => kind !== 'mark');
  let terms = tokens.map(({ term }) => term).filter((term) => term && !isConjunction(term));
  // "Feels hot" needs its verb; "feeling of fullness in the ear" does not.
  if (terms.length > 2 || (role === 'qualifier' && terms.length > 1)) terms = terms.filter((term) => term !== 'feel');
  if (terms.length === 0) return undefined;
  const joined = tokens.some(({ term }) => isConjunction(term));

  if (terms.length === 1 && role === 'qualifier' && LINKS.has(tokens[0].word)) {
    return { ...phraseOf(terms), needsLink: true };
  }
  if (terms.length === 1 && tokens.length > 1) {
    const at = tokens.findIndex(({ term }) => term === terms[0]);
    const words = tokens.map(({ word }) => frameWord(word));
    const frame = { before: words.slice(0, at), after: words.slice(at + 1) };
    return { terms, key: [...frame.before, terms[0], ...frame.after].join('_'), joined, frame };
  }
  const isGeneral = GENERAL.has(terms[0]) && (role === 'standalone' || [PAIN, RAISED].includes(terms[0]));
  if (tokens.length === 1 && (isGeneral || /^[A-Z][A-Z\d]+$/.test(wording))) {
    const { word } = tokens[0];
    return { terms, key: word, joined, exact: { word, capitals: capitalsOnly.has(word) } };
  }
  const phrase = phraseOf(terms, joined);
  return tokens.some(({ word }) => BOTH_LEGS.has(word))
    ? { ...phrase, key: `${phrase.key} (both)`, plural: true }
    : phrase;
}

export function phraseOf(terms: readonly string[], joined = false): Phrase {
  return { terms, key: terms.toSorted().join(' '), joined };
}

/** "Being sick" also reads "was sick", and "has a temperature" reads "had a temperature". */
export function frameWord(word: string): string {
  return AUXILIARIES.has(word) ? 'be' : word;
}
