import type { Doubt } from './reading.ts';
import { wordSet } from './terms.ts';
import type { Token } from './tokens.ts';

export type Section = 'history' | 'absent' | 'examination' | 'past' | 'background' | 'family' | 'plan';

/** A token with what the reader has learnt about it. */
export interface Word extends Token {
  /** Set once it is understood as something other than a finding. Only `time` and `cue` words can still join a finding. */
  role?: 'value' | 'time' | 'cue';
  doubt?: Doubt;
}

export interface Sentence {
  readonly words: Word[];
  readonly section: Section;
}

/** A heading needs its colon, unless it is one of the abbreviations in `bare`. */
const HEADINGS: readonly { section: Section; titled: RegExp; bare?: RegExp }[] = [
  { section: 'family', titled: /^family( medical)? (history|hx)$/, bare: /^(fh|fhx|fmh)$/ },
  {
    section: 'past',
    titled: /^((past|previous) )?((medical|surgical|psychiatric) )(history|hx)$|^past (history|hx)$|^background$/,
    bare: /^(pmh|pmhx|psh|pshx|bg)$/,
  },
  {
    section: 'background',
    titled: /^(social|drug|medication|travel|sexual) (history|hx)$|^(current )?(medications?|meds|drugs)$|^social$/,
    bare: /^(dh|dhx|sh|shx)$/,
  },
  {
    section: 'absent',
    titled: /^(absent|negative) (findings|symptoms)$|^((pertinent|relevant) )?negatives$|^(absent|denies)$/,
  },
  {
    section: 'examination',
    titled:
      /^((on|physical|clinical) )?exam(ination)?( (findings|notes))?$|^(ex|pe|obs|vitals|signs|objective|results)$/,
    bare: /^oe$/,
  },
  {
    section: 'plan',
    titled:
      /^(assessment and )?plan$|^(impression|assessment|diagnosis|differential|management|advice|advised|instructions|allergies|rx|mx|dx|ice)$/,
    bare: /^(imp|ddx)$/,
  },
  {
    section: 'history',
    titled:
      /^((chief|presenting) )?complaints?$|^(presentation|history|hx|cc|pc|hpc|hpi|subjective|symptoms|ros|review of systems)$|^history of present(ing)? (illness|complaint)$/,
  },
];

const LONGEST_HEADING = 5;
const LONG_SENTENCE = 200;
const ABBREVIATED = wordSet('dr mr mrs ms vs approx st abd incl esp');
/** A line that ends in one of these was wrapped in mid-sentence. */
const UNFINISHED = wordSet(', and or nor of the any denies without with to in');
export const SHORT_ANSWERS = wordSet('yes no nil none denied denies never absent present negative positive');

/** Splits a note into sentences, each in its section. Headings themselves are left out. */
export function splitSentences(tokens: readonly Token[]): Sentence[] {
  const lines = splitLines(tokens);
  const sentences: Sentence[] = [];
  /** The section of a heading that stood alone on its line; it lasts until an empty line or another heading. */
  let block: { section: Section; used: boolean } | undefined;
  for (const line of lines) {
    if (line.length === 0 && block?.used) block = undefined;
    let section = block?.section ?? 'history';
    splitLine(line).forEach((words, index) => {
      const heading = headingOf(words);
      const rest = words.slice(heading?.length);
      if (heading) block = rest.length === 0 ? { section: heading.section, used: false } : undefined;
      else if (block) block.used = true;
      // In "PMH asthma. Cough 3/7", all on one line, the heading covers its own sentence only.
      const lasts = (index === 0 && lines.length > 1) || !['past', 'family'].includes(heading?.section ?? '');
      if (rest.length > 0) sentences.push({ words: rest, section: heading?.section ?? section });
      if (heading) section = lasts ? heading.section : 'history';
    });
  }
  return sentences;
}

function splitLines(tokens: readonly Token[]): Token[][] {
  const lines: Token[][] = [[]];
  tokens.forEach((token, at) => {
    if (token.word !== '\n') lines[lines.length - 1].push(token);
    else if (!UNFINISHED.has(tokens[at - 1]?.word) || headingOf(tokens.slice(at + 1, at + 8))) lines.push([]);
  });
  return lines;
}

function splitLine(line: readonly Token[]): Token[][] {
  const sentences: Token[][] = [[]];
  line.forEach((token, at) => {
    const current = sentences[sentences.length - 1];
    const [previous, next] = [line[at - 1], line[at + 1]];
    if (current.length === 0 && ['•', '*'].includes(token.word)) return;
    if (
      current.length === 0 &&
      token.word === '-' &&
      (token.end !== next?.start || !line.some(({ word }) => word === '+'))
    )
      return;
    if (token.word === '?') {
      const isQuery = current.length === 0 || (previous.end < token.start && next !== undefined);
      current.push(token);
      if (!isQuery && !SHORT_ANSWERS.has(next?.word)) sentences.push([]);
    } else if (token.word === '.' && ABBREVIATED.has(previous?.word)) return;
    else if (['.', '!', ';', '|'].includes(token.word)) sentences.push([]);
    else if (isOverlong(current, token) || (startsInlineHeading(line, at) && current.length > 0))
      sentences.push([token]);
    else current.push(token);
  });
  return sentences.filter((words) => words.length > 0);
}

/** Text without punctuation is cut to keep the reading quick, where possible before a negation so that none is split. */
function isOverlong({ length }: readonly Token[], next: Token): boolean {
  return length >= (next.term === 'no' ? LONG_SENTENCE : 3 * LONG_SENTENCE);
}

/** "…, PMH asthma" or "… Plan: rest", but not "no FH of asthma". */
function startsInlineHeading(line: readonly Token[], at: number): boolean {
  const [previous, token, next] = [line[at - 1], line[at], line[at + 1]];
  if (token.word === 'plan') return next?.word === ':' && previous?.word !== 'and';
  return (previous?.word === ',' || next?.word === ':') && HEADINGS.some(({ bare }) => bare?.test(token.word));
}

function headingOf(words: readonly Token[]): { section: Section; length: number } | undefined {
  const mark = words.findIndex(({ kind }) => kind !== 'word');
  const length = mark < 0 ? words.length : mark;
  // The hyphen of "Ex-smoker" ends no heading.
  const isDash = words[mark]?.word === '-' && words[mark].end !== words[mark + 1]?.start;
  const isMarked = mark < 0 || isDash || words[mark].word === ':';
  if (isMarked && length > 0 && length <= LONGEST_HEADING) {
    const title = words.slice(0, length).map(({ word }) => word);
    const heading = HEADINGS.find(({ titled, bare }) => titled.test(title.join(' ')) || bare?.test(title.join(' ')));
    // A lone "Denies" or "Absent" is an answer, not a heading.
    if (heading && (mark >= 0 || !SHORT_ANSWERS.has(title[0]))) return { section: heading.section, length: length + 1 };
  }
  const heading = HEADINGS.find(({ bare }) => bare?.test(words[0]?.word ?? ''));
  return heading && { section: heading.section, length: 1 };
}
