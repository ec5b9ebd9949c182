import { textAfter } from '../items.ts';
import type { Doubt } from '../reading.ts';
import type { Sentence, Word } from '../sentences.ts';
import { termSet, wordSet } from '../terms.ts';
import { inYears, type Time } from '../times.ts';
import { hypothetical } from './hypotheticals.ts';
import { aboutAnother } from './other-people.ts';
import { partAround, stretchFrom, type Stretch } from './stretch.ts';

/** "Began two years ago" is not over. */
const ONSET = termSet('begin since first develop notice onset ever');
/** The same, among the words that are otherwise fillers. */
const APPEARING = wordSet('noticed noted appeared');

const ARRIVAL = wordSet('presents presented presenting comes came brought attends complains complaining reports');
const TREATMENT = wordSet('on taking takes who now has');

/** Marks the words that are about somebody else, about what may happen, or about the distant past. */
export function markDoubts({ words, section }: Sentence, times: readonly Time[], age: number | null): void {
  function mark(doubt: Doubt, stretch: Stretch | undefined): void {
    if (stretch) for (const word of words.slice(stretch.from, stretch.to)) word.doubt ??= doubt;
  }
  const all = { from: 0, to: words.length };
  if (section === 'plan') return mark('hypothetical', all);
  if (section === 'family') return mark('other-person', all);

  words.forEach((word, at) => {
    if (!word.doubt) mark('other-person', aboutAnother(words, at, age));
    if (!word.doubt) mark('hypothetical', hypothetical(words, at));
  });
  mark('past', illnessesBefore(words));
  if (words.some(({ term, word }) => ONSET.has(term) || APPEARING.has(word))) return;
  for (const at of distantPast(words, times)) mark('past', partAround(words, at));
}

/** "A man with a history of asthma and depression presents with…", or "with a PMH of…". */
function illnessesBefore(words: readonly Word[]): Stretch | undefined {
  const at = words.findIndex(
    (_, place) =>
      words[place - 1]?.role !== 'time' && /^(history|pmh|pmhx) (of|significant)$/.test(textAfter(words, place - 1, 2)),
  );
  if (at < 0) return undefined;
  const isPast = words[at].word !== 'history' || ['medical', 'past'].includes(words[at - 1]?.word);
  const isAside = /\bwith( a)?$/.test(textAfter(words, at - 3, 2));
  if (!isPast && !(isAside && words.slice(at).some(({ word }) => ARRIVAL.has(word)))) return undefined;
  return stretchFrom(words, at, ({ word }) => ARRIVAL.has(word) || TREATMENT.has(word));
}

/** The places of "years ago", "in 2009" and "as a child". */
function distantPast(words: readonly Word[], times: readonly Time[]): number[] {
  const yearsAgo = times.filter(({ first, last, days }) => {
    const isLastYear = words[first].word === 'last' && !['the', 'for', 'from'].includes(words[first - 1]?.word);
    return inYears(days) >= 1 && (words[last + 1]?.word === 'ago' || isLastYear);
  });
  const named = words.flatMap(({ word, role }, at) => {
    // "In the past week" is a time of its own.
    const isFormerly = (word === 'formerly' || word === 'childhood') && !role && words[at + 1]?.role !== 'time';
    return isFormerly || (/^(19|20)\d\d$/.test(word) && words[at - 1]?.word === 'in') ? at : [];
  });
  return [...yearsAgo.map(({ first }) => first), ...named];
}
