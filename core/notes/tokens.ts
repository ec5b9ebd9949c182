import { memoizeText } from '../memo.ts';
import { withScoreRead } from './scores.ts';
import { termOf } from './terms.ts';
import { IDIOMS } from './idioms.ts';

export interface Token {
  readonly kind: 'word' | 'number' | 'mark';
  /** Lower case and without accents, with shorthand spelt out. */
  readonly word: string;
  /** What it is matched by; '' for a filler or a mark. */
  term: string;
  readonly start: number;
  readonly end: number;
}

/** Shorthand whose marks belong to the word. */
const SHORTHAND: Record<string, string> = {
  'o/e': 'examination',
  'c/o': 'complains',
  'h/o': 'history',
  'w/o': 'no',
  'w/': 'with',
  's/p': 'after',
  'r/o': 'exclude',
  'y/o': 'yo',
  'y.o.': 'yo',
  'b/l': 'both',
  'f/u': 'review',
  'r/v': 'review',
  'e.g.': 'eg',
  'i.e.': 'ie',
  '+ve': 'positive',
  '-ve': 'negative',
  '(+)': 'positive',
  '(-)': 'negative',
  '&': 'and',
  '↑': 'raised',
  '↓': 'reduced',
  '∅': 'no',
  ø: 'no',
};

const escaped = Object.keys(SHORTHAND).map((text) => text.replace(/[+.()/]/g, '\\$&'));
const TOKEN = new RegExp(
  [
    `(?<shorthand>(?:(?<![\\p{L}/])|(?=[-+(&↑↓]))(?:${escaped.join('|')})(?:(?<![\\p{L}/])|(?!\\p{L})))`,
    // 12,000 has a thousands separator, and 38,4 a decimal comma. 32nd is an ordinal, but 12st a weight.
    String.raw`(?<number>\d+(?:st|nd|rd|th)\b(?<![02-9]st)|\d{1,3}(?:,\d{3})+(?!\d)|\d+(?:\.\d+|,\d{1,2}(?![\d/]))?)`,
    // Digits stay inside names such as B12, SpO2 and T2DM, but not in T38.4, HR104 or x3.
    String.raw`(?<word>(?!(?:x|t|temp|p|hr|rr|bp|sats?|bm|bmi|crp|hb|gcs)\d+(?:[.,/]\d|\b(?<!\bt[34])|[dw]\b))\p{L}[\p{L}\p{M}\d]*(?:['’]\p{L}+)?|\p{L}+)`,
    String.raw`\r\n|[\r\n]|\++|[^\s\p{Cf}]`,
  ].join('|'),
  'giu',
);

/** Where a pasted list has lost its line break: "ObesityAsthma", "HTNDiabetes". */
const RUN_TOGETHER = /(?<=[a-z]{4}|[A-Z]{2})(?=[A-Z][a-z]{4})/;
const PLAIN_WORDING = /^(?:(?:[A-Z]+|[A-Za-z][a-z']*)(?:-(?!ve\b)| |$))+$/;
const NEGATED_VERB = /^(?:do|does|did|has|have|had|is|are|was|were|would|wo|ai|should)n'?t$/;

/** The idioms as a tree of their words. */
interface Idioms {
  readonly next: Map<string, Idioms>;
  meaning?: string;
}

const idioms: Idioms = { next: new Map() };
for (const [idiom, meaning] of Object.entries(IDIOMS)) {
  let node = idioms;
  for (const word of idiom.split(' ')) {
    if (!node.next.has(word)) node.next.set(word, { next: new Map() });
    node = node.next.get(word) as Idioms;
  }
  node.meaning = meaning || 'the';
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  for (const match of text.matchAll(TOKEN)) {
    const { shorthand, number, word } = match.groups ?? {};
    const [start, end] = [match.index, match.index + match[0].length];
    const joint = word?.length > 7 ? RUN_TOGETHER.exec(word) : null;
    if (joint) {
      const cut = start + joint.index;
      tokens.push(
        wordToken(plainWord(text.slice(start, cut)), start, cut),
        wordToken(plainWord(text.slice(cut, end)), cut, end),
      );
    } else if (shorthand ?? word) {
      tokens.push(wordToken(shorthand ? SHORTHAND[shorthand.toLowerCase()] : plainWord(word), start, end));
    } else if (number) {
      const digits = number.replace(/,(?=\d{3})|[a-z]/gi, '').replace(',', '.');
      tokens.push({ kind: 'number', word: digits, term: digits, start, end });
    } else {
      tokens.push({ kind: 'mark', word: plainMark(match[0]), term: '', start, end });
    }
  }
  return joinIdioms(tokens).map(withScoreRead);
}

/** The same tokens without their places, for a wording. Most are plain words, and all are read at each start. */
export function tokenizeWording(wording: string): Token[] {
  if (!PLAIN_WORDING.test(wording)) return tokenize(wording);
  return joinIdioms(wording.replaceAll('-', ' ').split(' ').map(plainToken));
}

const plainToken = memoizeText((word) => wordToken(plainWord(word), 0, 0));

function wordToken(word: string, start: number, end: number): Token {
  return { kind: 'word', word, term: termOf(word), start, end };
}

function plainWord(word: string): string {
  let plain = word.toLowerCase();
  if (/^[a-z]+$/.test(plain) && !plain.endsWith('nt')) return plain;
  plain = plain.normalize('NFKD').replace(/\p{M}/gu, '').replace('’', "'");
  if (/^(can|couldn)'?t$/.test(plain)) return 'unable';
  if (NEGATED_VERB.test(plain)) return 'not';
  return plain.replace(/'(s|m|ve|re|d|ll)$/, '').replace("'", '');
}

function plainMark(mark: string): string {
  if (/[\r\n]/.test(mark)) return '\n';
  return /[‐-―−]/.test(mark) ? '-' : mark.replace('º', '°');
}

function joinIdioms(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const idiom = longestIdiom(tokens, at);
    if (!idiom) {
      joined.push(tokens[at]);
      continue;
    }
    const [{ start }, { end }] = [tokens[at], tokens[idiom.last]];
    for (const word of idiom.meaning.split(' ')) {
      joined.push(word === '/' ? { kind: 'mark', word, term: '', start, end } : wordToken(word, start, end));
    }
    at = idiom.last;
  }
  return joined;
}

function longestIdiom(tokens: readonly Token[], first: number): { meaning: string; last: number } | undefined {
  let found;
  let node: Idioms | undefined = idioms;
  for (let last = first; node && last < tokens.length; last++) {
    if (last > first && tokens[last].word === '-' && tokens[last - 1].word !== '-') continue;
    node = node.next.get(tokens[last].word);
    if (node?.meaning) found = { meaning: node.meaning, last };
  }
  return found;
}
