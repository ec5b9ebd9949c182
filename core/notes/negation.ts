import { isContent, isSeparator, NO } from './candidates.ts';
import { PREPOSITIONS, type Match } from './matches.ts';
import { SHORT_ANSWERS, type Sentence, type Word } from './sentences.ts';
import { termOf, termSet, wordSet } from './terms.ts';

export type Polarity = 'negated' | 'unclear';

const DENY = termOf('deny');
/** A negation ends before these. */
const ENDS =
  wordSet(`but however although though except besides yet just only whereas because despite which who so then reports
  complains endorses admits presents presenting instead rather :`);
/** After a comma or "and", these begin a new statement. */
const NEW_STATEMENT =
  wordSet(`he she they it i patient pt there has had have is was are were feels felt feeling now still also does did
  gets a an some the his her my with on mild slight severe bad ongoing persistent occasional intermittent constant started`);
/** An item with one of these is being described, and so is not part of a denied list. */
const DESCRIBING = termSet('worse better since present positive yes again all ongoing persist continue begin');
/** "No improvement in the cough" denies the improvement. */
const NOT_THE_FINDING =
  termSet(`better worse change raised reduced respond response settle resolve resolution stop help sure certain
  know idea cause reason trigger explanation treatment benefit effect control cleared gone shake rid shift let go doubt`);
/** "Not" reaches a finding only through these: "has not noticed any rash", but "has not taken anything for pain". */
const REPORTING =
  termSet(`complain report notice experience suffer associated accompany develop show reveal see seen saw recall
  remember give history endorse demonstrate find found aware known present evidence sign symptom ever currently recent
  obviously clinically particularly especially too overly acutely significantly other further episode look sound seem
  use take taken taking previous yet actively visibly truly mention admit identify appreciate detect hear elicit exhibit`);
const DETERMINERS = wordSet('the his her this my their these');
const COPULAS = wordSet(': - = ? ( is are was were been has have also all both');
const DENYING_AFTER = termSet('none absent negative deny normal free excluded intact');
const NOT_FOUND = termSet(
  'present seen found heard elicit detect report observe palpable evident identify appreciate visible',
);
const SPECIAL = / (like this|this (bad|severe)|so (bad|severe)|such|until) /;

/** Finds the matches that the sentence denies, or may deny, and marks the words that do it. */
export function findNegations({ words, section }: Sentence, matches: readonly Match[]): Map<Match, Polarity> {
  const owners = new Map(matches.flatMap((match) => match.own.map((at) => [at, match] as const)));
  const scope = new Map<number, Polarity>();
  const used = new Set<number>();

  for (const match of matches) {
    const cue = denialAfter(words, match.places[match.places.length - 1], owners);
    if (cue === undefined) continue;
    used.add(cue);
    for (const at of listEndingIn(match, words, owners)) scope.set(at, 'negated');
  }
  let deniedBefore = false;
  words.forEach((word, at) => {
    if (used.has(at) || owners.has(at) || !isTrigger(words, at)) return;
    used.add(at);
    const isOpening = !deniedBefore && !matches.some(({ own }) => own[0] < at);
    for (const [place, polarity] of scopeOf(words, at, owners, isOpening)) scope.set(place, polarity);
    deniedBefore = true;
  });
  for (const at of used) words[at].role ??= 'cue';

  const polarities = new Map<Match, Polarity>();
  for (const match of matches) {
    const polarity = match.own.map((at) => scope.get(at)).find(Boolean);
    // Under "Absent findings:", "no appetite" is what it would be anywhere else, but a bare finding is denied.
    const isListedAbsent = section === 'absent' && match.entry.kind !== 'normal';
    if (isListedAbsent)
      polarities.set(match, match.entry.phrase.terms.includes(NO) && !polarity ? 'unclear' : 'negated');
    else if (polarity && !isPresupposed(match, words, scope)) polarities.set(match, polarity);
  }
  return polarities;
}

function isTrigger(words: readonly Word[], at: number): boolean {
  const { word, term, role, start } = words[at];
  if (role === 'value') return false;
  // GPs write °wheeze for "no wheeze".
  if (word === '°') return words[at - 1]?.kind !== 'number' || words[at - 1].end < start;
  return (
    term === NO || term === DENY || word === 'nor' || (['absent', 'negative'].includes(word) && isBeforeNoun(words, at))
  );
}

function isBeforeNoun(words: readonly Word[], at: number): boolean {
  return words[at + 1]?.kind === 'word' && isContent(words[at + 1]);
}

/** "No fever with the cough" takes the cough for granted. */
function isPresupposed(
  { places, entry }: Match,
  words: readonly Word[],
  scope: ReadonlyMap<number, Polarity>,
): boolean {
  const [link, determiner] = [words[places[0] - 2]?.word, words[places[0] - 1]?.word];
  const isLinked = PREPOSITIONS.has(link) || link === 'with';
  return (
    entry.kind === 'synonym' &&
    isLinked &&
    DETERMINERS.has(determiner) &&
    scope.has(places[0] - 1) &&
    words[places[0] - 3]?.term !== 'histori' &&
    !REPORTING.has(words[places[0] - 3]?.term)
  );
}

/** The place of the word that denies a finding from behind: "Vomiting: no", "fever absent", "rash was not seen". */
function denialAfter(words: readonly Word[], last: number, owners: ReadonlyMap<number, Match>): number | undefined {
  let at = last + 1;
  while (COPULAS.has(words[at]?.word) || (['sign', 'test'].includes(words[at]?.word) && !owners.has(at))) at++;
  if (!words[at] || owners.has(at)) return undefined;
  const { term, word } = words[at];
  const next = words[at + 1];
  const nextMatch = owners.get(at + 1);
  // In "Vomiting: no Rash: yes" the next finding has its own answer.
  const nextHasAnswer =
    nextMatch && at > last + 1 && SHORT_ANSWERS.has(words[nextMatch.places[nextMatch.places.length - 1] + 2]?.word);
  const endsItem = !next || (next.kind === 'mark' && next.word !== '-') || isSeparator(words, at + 1) || nextHasAnswer;
  if (term === NO) {
    const isNotFound = NOT_FOUND.has(next?.term) || ['noted', 'noticed', 'felt'].includes(next?.word);
    return (endsItem && word !== 'non') ||
      (isNotFound && !words.slice(at + 2, at + 5).some((_, index) => owners.has(at + 2 + index)))
      ? at
      : undefined;
  }
  if (!DENYING_AFTER.has(term)) return undefined;
  // "Fever denies cough" and "cough normal appetite" look forward.
  const looksForward =
    term === DENY || word === 'normal'
      ? !endsItem && next.word !== 'by' && next.word !== 'on'
      : nextMatch && !nextHasAnswer && at === last + 1 && word !== 'negative';
  return looksForward || (word === 'none' && next?.word === 'since') ? undefined : at;
}

/** "Nausea and vomiting denied" denies both. */
function listEndingIn(match: Match, words: readonly Word[], owners: ReadonlyMap<number, Match>): number[] {
  const places = [...match.own];
  const isPlural = ['are', 'were'].includes(words[match.places[match.places.length - 1] + 1]?.word);
  for (let at = match.places[0] - 1; at > 0; at--) {
    const joins =
      isSeparator(words, at) && words[at].word !== 'but' && (isPlural || ![',', '+'].includes(words[at].word));
    if (owners.has(at) && places.length + 1 > match.own.length && at < match.places[0] - 1) places.push(at);
    else if (!joins) break;
    if (at === 1 && owners.has(0)) places.push(0);
  }
  return places;
}

interface Item {
  /** The separator before it. */
  readonly joint: string;
  readonly places: number[];
}

/** The words that a negation reaches, looking forward. */
function scopeOf(
  words: readonly Word[],
  trigger: number,
  owners: ReadonlyMap<number, Match>,
  isOpening: boolean,
): Map<number, Polarity> {
  const scope = new Map<number, Polarity>();
  const cover = (places: readonly number[], polarity: Polarity): void =>
    places.forEach((at) => scope.set(at, polarity));
  const cue = words[trigger].word;
  if (['non', 'absent', 'negative'].includes(cue)) {
    return scope.set(words[trigger + 1]?.word === '-' ? trigger + 2 : trigger + 1, 'negated');
  }

  const { items, cutShort } = itemsAfter(words, trigger, owners);
  const [first] = items;
  const head = first.places.find((at) => isContent(words[at]));
  if (head !== undefined && !owners.has(head)) {
    if (words[head].word === 'longer') return (cover(first.places, 'unclear'), scope);
    const isVerbal = ['not', 'never'].includes(cue);
    if (NOT_THE_FINDING.has(words[head].term) || (isVerbal && !REPORTING.has(words[head].term))) {
      cover(
        first.places.filter((at) => owners.get(at)?.entry.kind === 'qualifier'),
        'unclear',
      );
      if (
        items.length === 1 ||
        !['or', 'nor'].includes(items[items.length - 1].joint) ||
        (NOT_THE_FINDING.has(words[head].term) && first.places.some((at) => owners.has(at)))
      )
        return scope;
      first.places.length = 0;
    }
  }
  const special = SPECIAL.exec(` ${first.places.map((at) => words[at].word).join(' ')} `);
  if (special) return special[1] === 'until' ? (cover(first.places, 'unclear'), scope) : scope;

  const isBare = ({ places }: Item): boolean =>
    places.every(
      (at) =>
        owners.has(at) ||
        !(
          words[at].role === 'time' ||
          words[at].role === 'value' ||
          DESCRIBING.has(words[at].term) ||
          /^(\+|x$)/.test(words[at].word)
        ),
    ) &&
    !places.some(
      (at) =>
        owners.get(at)?.entry.kind === 'normal' ||
        (owners.has(at) && (words[at].term === NO || DESCRIBING.has(words[at].term))),
    );
  const described = items.findIndex((item, index) => index > 0 && !isBare(item));
  const listed = described < 0 ? items : items.slice(0, described + 1);
  const closing = listed.findLastIndex(({ joint }) => joint === 'or' || joint === 'nor');
  const takesList =
    cue === 'without' ||
    words[trigger].term === DENY ||
    first.places.slice(0, 3).some((at) => ['any', 'of'].includes(words[at].word) && !owners.has(at - 1));
  const systemsOf = ({ places }: Item): string[] =>
    places.flatMap((at) => owners.get(at)?.entry.nodes[0].entry.system ?? []);

  let polarity: Polarity = 'negated';
  for (const [index, item] of listed.entries()) {
    if (index > closing && index > 0) {
      if (index === described) break;
      if (item.joint === ',' || item.joint === '+') {
        // "Cough, no fever, wheeze" and "no fever, cough, no rash" say "no" of each thing that is absent.
        if (!takesList && (!isOpening || cutShort || described >= 0)) break;
        const isRelated = systemsOf(item).some((system) => systemsOf(listed[index - 1]).includes(system));
        if (!takesList && !isRelated && listed.length < LONG_LIST) polarity = 'unclear';
      }
    }
    cover(item.places, polarity);
  }
  return scope;
}

/** A bare list of this many findings after one "no" is a review of systems. */
const LONG_LIST = 5;

/** The list items from a negation to the end of its statement, and whether another negation or statement ended it. */
function itemsAfter(
  words: readonly Word[],
  trigger: number,
  owners: ReadonlyMap<number, Match>,
): { items: Item[]; cutShort: boolean } {
  const items: Item[] = [{ joint: '', places: [] }];
  for (let at = trigger + 1; at < words.length; at++) {
    const { word, start, end } = words[at];
    const item = items[items.length - 1];
    const hasFinding = item.places.some((place) => owners.has(place));
    const isInsideMatch = owners.has(at) || item.places.some((place) => (owners.get(place)?.own.at(-1) ?? 0) > at);
    const isDash = word === '-' && words[at - 1].end < start && end < (words[at + 1]?.start ?? 0);
    if (!isInsideMatch) {
      const opensList = word === ':' && !hasFinding && items.length === 1;
      if (
        (ENDS.has(word) && !opensList) ||
        (isDash && hasFinding) ||
        (word === ')' && !words.slice(trigger, at).some((each) => each.word === '('))
      )
        break;
      if (
        word === 'with' &&
        hasFinding &&
        !owners.has(at - 1 + 2 * Number(owners.get(at + 1)?.entry.kind === 'qualifier'))
      )
        break;
      if (word === 'with' && hasFinding && owners.get(at + 1)?.entry.kind === 'synonym') break;
      if (word !== 'nor' && isTrigger(words, at))
        return { items, cutShort: item.places.length === 0 && item.joint === ',' };
      const startsStatement =
        NEW_STATEMENT.has(word) && item.places.length === 0 && [',', 'and', '+'].includes(item.joint);
      const isNewVerb = hasFinding && ['has', 'had', 'he', 'she', 'feels'].includes(word);
      if (startsStatement || isNewVerb) return { items, cutShort: startsStatement && item.joint === ',' };
    }
    if (!isSeparator(words, at) || isInsideMatch) item.places.push(at);
    else if (item.places.length === 0 && items.length > 1) items[items.length - 1] = { joint: word, places: [] };
    else items.push({ joint: word, places: [] });
  }
  return { items, cutShort: false };
}
