import { isSeparator, NO } from '../items.ts';
import type { Match } from '../matches.ts';
import { SHORT_ANSWERS } from '../sentences.ts';
import { termSet, wordSet } from '../terms.ts';
import { lastPlace, type MatchedWords } from './clause.ts';

const BEFORE_VERDICT = wordSet(': - = ? ( is are was were been has have also all both sign test');
/** These deny what they follow, whatever comes next, unless they are themselves in front of a finding. */
const VERDICTS = termSet('none absent negative free excluded');
/** These may as well open the next item: "fever, denies cough". */
const CLOSING_VERDICTS = termSet('no deny normal intact');
const FOUND =
  wordSet(`present seen found heard elicited detected reported observed palpable evident identified appreciated visible
  noted noticed felt`);

/** The place of the word that denies a match from behind: "Vomiting: no", "fever absent", "rash was not seen". */
export function verdictAfter(text: MatchedWords, match: Match): number | undefined {
  const { words, owners } = text;
  let at = lastPlace(match) + 1;
  // "Fever -, cough +", "nitrites -", "Fever: N", "vomiting 0".
  const mark = words[at]?.word === ':' || words[at]?.word === 'x' ? at + 1 : at;
  const { entry } = match.entry.nodes[0];
  const isTest = 'kind' in entry && entry.kind !== 'history';
  const isMinus = words[mark]?.word === '-' && (isTest || words.some(({ word }) => word === '+'));
  const isShort = isMinus || ['n', '0'].includes(words[mark]?.word);
  if (isShort && endsItem(text, mark)) return mark;
  while (BEFORE_VERDICT.has(words[at]?.word) && !owners.has(at)) at++;
  if (!words[at] || owners.has(at)) return undefined;
  const { term, word } = words[at];
  const next = words[at + 1]?.word;

  if (VERDICTS.has(term)) {
    const isAdjective = word === 'absent' && owners.has(at + 1) && !endsItem(text, at);
    return isAdjective || next === 'since' ? undefined : at;
  }
  const isNotFound = term === NO && FOUND.has(next) && ![2, 3, 4].some((ahead) => owners.has(at + ahead));
  const isDeniedBy = word === 'denied' && next === 'by';
  return isNotFound || isDeniedBy || (CLOSING_VERDICTS.has(term) && endsItem(text, at)) ? at : undefined;
}

function endsItem({ words, owners }: MatchedWords, at: number): boolean {
  const next = words[at + 1];
  if (!next || isSeparator(words, at + 1) || [')', '.'].includes(next.word)) return true;
  // In "Vomiting: no Rash: yes" the next finding has an answer of its own.
  const following = owners.get(at + 1);
  const answerAt = following ? lastPlace(following) + 1 : -1;
  return [':', '-', '?'].includes(words[answerAt]?.word) && SHORT_ANSWERS.has(words[answerAt + 1]?.word);
}

/** The matches that share one verdict: "nausea and vomiting denied", "fever, rash and cough are absent". */
export function listEndingIn({ words, owners }: MatchedWords, match: Match): Match[] {
  const isPlural = ['are', 'were'].includes(words[lastPlace(match) + 1]?.word);
  const joints = isPlural ? ['and', 'or', '/', ','] : ['and', 'or', '/'];
  const list = [match];
  for (;;) {
    let at = list[0].own[0] - 1;
    if (!joints.includes(words[at]?.word)) return list;
    while (joints.includes(words[at]?.word)) at--;
    const earlier = owners.get(at);
    // "Has a cough and fever is absent" makes two statements.
    if (
      !earlier ||
      (!isPlural && words[earlier.places[0] - 1]?.kind === 'word' && !isSeparator(words, earlier.places[0] - 1))
    ) {
      return list;
    }
    list.unshift(earlier);
  }
}
