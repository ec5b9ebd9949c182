import { groupOf, isWithin } from '../knowledge/tree.ts';
import { withoutAccidents } from './accidents.ts';
import type { Candidate } from './candidates.ts';
import { FEEL, isContent, isNegating, isSeparator } from './items.ts';
import { toPhrase } from './phrase.ts';
import type { Word } from './sentences.ts';
import { termSet, wordSet } from './terms.ts';

/** A candidate that was chosen. */
export interface Match extends Candidate {
  /** The places of the words that no better match had taken: "swelling" in "knee pain and swelling". */
  readonly own: readonly number[];
}

export const PREPOSITIONS = wordSet('of in on at to into over for from by when while during after around under behind');
const SIDES = termSet('both left right r l');
const SIGNS = termSet('weakness numb tingling itch swelling stiffness');
const ADJECTIVES = wordSet('painful tender itchy swollen red hot');
const OWN_VERDICTS = termSet('movement normal fine ok');
const DEGREES = termSet('raised reduced');
const COMPARATIVES = termSet('worse better');

/** Chooses the best-fitting candidates that can stand together. */
export function chooseMatches(candidates: readonly Candidate[], words: readonly Word[]): Match[] {
  const owners = new Map<number, Match>();
  const matches: Match[] = [];

  /** In "weakness and numbness of both legs" the first word gives up its meaning alone, to share the place. */
  function release(candidate: Candidate): void {
    const sign = candidate.places.find((at) => SIGNS.has(words[at].term) && owners.get(at)?.places.length === 1);
    const [partner, ...others] = new Set(candidate.places.filter((at) => at !== sign).map((at) => owners.get(at)));
    if (sign === undefined || !partner || others.length > 0 || candidate.entry.kind !== 'synonym') return;
    if (candidate.breaks === 0 || !isParallel(candidate, [sign], partner, words, owners)) return;
    const alone = owners.get(sign) as Match;
    owners.delete(sign);
    matches.splice(matches.indexOf(alone), 1);
  }

  function accept(candidate: Candidate): boolean {
    release(candidate);
    const own = candidate.places.filter((at) => !owners.has(at));
    const partners = new Set(candidate.places.flatMap((at) => owners.get(at) ?? []));
    const [partner] = partners;
    const isNested = own.length === 0 && partners.size === 1 && canNest(candidate, partner, words);
    if (!isNested) {
      // A negation or a "feels" that is left over belongs to the other match, and makes no wording of its own.
      if (own.every((at) => isNegating(words[at].term) || words[at].term === FEEL)) return false;
      const sharesWith = (other: Match): boolean =>
        refines(candidate, other) ||
        describes(candidate, own, other, words) ||
        isParallel(candidate, own, other, words, owners);
      if (!(partner ? [...partners].every(sharesWith) : standsAlone(candidate, words, owners))) return false;
    }
    if (matches.some(({ entry, places }) => entry === candidate.entry && places[0] === candidate.places[0]))
      return true;
    const match = { ...candidate, own: isNested ? candidate.places : own };
    for (const at of own) owners.set(at, match);
    matches.push(match);
    return true;
  }

  // Words are first joined within their own item. A later match can open the way for an earlier candidate, as in
  // "red, hot, swollen knee".
  let waiting = withoutAccidents(candidates, words).sort(
    (a, b) => remoteness(a) - remoteness(b) || b.score - a.score || a.places[0] - b.places[0],
  );
  for (let before = Infinity; waiting.length < before;) {
    before = waiting.length;
    waiting = waiting.filter((candidate) => !accept(candidate));
  }
  return matches.sort((a, b) => a.own[0] - b.own[0]);
}

function remoteness({ breaks, isElliptic }: Candidate): number {
  return isElliptic ? 2 : Math.sign(breaks);
}

/**
 * Whether a wording counts although a longer one has all its words. "Ex-smoker" is both a risk factor and the absence
 * of another, and "epigastric pain radiating to the back" is two details of one complaint.
 */
function canNest({ entry, places, isElliptic }: Candidate, partner: Match, words: readonly Word[]): boolean {
  const kinds = [entry.kind, partner.entry.kind].sort().join();
  const [node, outer] = [entry.nodes[0], partner.entry.nodes[0]];
  if (kinds === 'normal,synonym')
    return (
      entry.phrase.key === partner.entry.phrase.key && !entry.nodes.some((each) => partner.entry.nodes.includes(each))
    );
  // "Diarrhoea with urgency" and "rash on the legs" add to a finding that they name, and leave it standing.
  const isWhole = places.length > 1 || toPhrase(node.entry.name)?.key === entry.phrase.key;
  const isJoinedPart = partner.entry.phrase.joined && node.root !== outer.root;
  const isOtherDetail = node.root === outer.root && !isWithin(outer, node) && groupOf(node) !== groupOf(outer);
  const isReversed = partner.places.some(
    (at) => !places.includes(at) && (isNegating(words[at].term) || COMPARATIVES.has(words[at].term)),
  );
  return kinds === 'synonym,synonym' && !isElliptic && !isReversed && isWhole && (isJoinedPart || isOtherDetail);
}

/** A wording whose words are all free may reach over a few others, but not over another finding or into another item. */
function standsAlone(
  { places, gap, breaks }: Candidate,
  words: readonly Word[],
  owners: ReadonlyMap<number, Match>,
): boolean {
  if (breaks === 0 && gap <= 1) return true;
  const [first, last] = [places[0], places[places.length - 1]];
  const between = new Set<Match | undefined>();
  for (let at = first; at < last; at++) between.add(owners.get(at));
  const overOthers = [...between].some((match) => match && match.entry.kind !== 'qualifier');
  if (breaks === 0) return !overOthers || gap <= 2;
  const overDenial = words.slice(first, last).some(({ word }) => word === 'no');
  return !overOthers && !overDenial && gap + breaks <= 2 && !goesOn(words, last);
}

/**
 * Two wordings of one complaint may share words: "central chest pain" and "crushing chest pain". So may a finding and
 * the place that another's qualifier has taken: "itching of both eyes".
 */
function refines({ entry, gap, breaks }: Candidate, partner: Match): boolean {
  if (breaks > 0 || [entry.kind, partner.entry.kind].includes('normal')) return false;
  const takesPlace =
    entry.kind === 'synonym' &&
    partner.entry.kind === 'qualifier' &&
    gap === 0 &&
    SIDES.has(partner.entry.phrase.terms[0]);
  return takesPlace || entry.nodes[0].root === partner.entry.nodes[0].root;
}

/** "Painful scrotal swelling" is scrotal pain too. */
function describes(
  { entry, places, gap, breaks }: Candidate,
  own: readonly number[],
  partner: Match,
  words: readonly Word[],
): boolean {
  const isAdjective = own.length === 1 && own[0] === places[0] && ADJECTIVES.has(words[own[0]].word);
  const areSynonyms = entry.kind === 'synonym' && partner.entry.kind === 'synonym';
  return isAdjective && areSynonyms && gap + breaks === 0 && places[1] === partner.places[0];
}

/**
 * Items of a list may share a word: "chest and abdominal pain", "pain and swelling of the knee". The candidate's own
 * words must lie on the same side of the shared ones as its partner's other words, with only the list between them.
 */
function isParallel(
  { places, entry }: Candidate,
  own: readonly number[],
  partner: Match,
  words: readonly Word[],
  owners: ReadonlyMap<number, Match>,
): boolean {
  const shared = places.filter((at) => partner.places.includes(at));
  const counterpart = partner.places.filter((at) => !shared.includes(at));
  if (partner.entry.phrase.terms.some(isNegating)) return false;
  if (counterpart.length === 0 || (entry.kind === 'normal' && partner.entry.kind !== 'normal')) return false;
  // The "increased" of "lost weight and has increased thirst" has a noun of its own.
  if (DEGREES.has(words[own[0]].term) && owners.has(own[0] + 1) && !shared.includes(own[0] + 1)) return false;
  const isAfter = own[0] > shared[0];
  const nearest = isAfter ? counterpart[counterpart.length - 1] : counterpart[0];
  if (nearest > shared[0] !== isAfter || own.some((at) => at > shared[0] !== isAfter)) return false;

  const [from, to] = isAfter ? [nearest, own[0]] : [own[own.length - 1], nearest];
  let [separated, linked, strangers] = [false, false, 0];
  for (let at = from + 1; at < to; at++) {
    const owner = owners.get(at);
    if (isSeparator(words, at) || words[at].word === 'with') separated = true;
    else if (PREPOSITIONS.has(words[at].word)) linked = true;
    else if (COMPARATIVES.has(words[at].term) && !shared.includes(at)) return false;
    else if (owner && owner.entry.kind !== 'qualifier' && !owner.places.includes(shared[0])) return false;
    else if (!owner && isContent(words[at]) && !isNegating(words[at].term)) strangers++;
  }
  const isPlainList = strangers <= (separated ? 1 : 0) && (separated || !linked);
  return isPlainList && !(isAfter && entry.kind !== 'qualifier' && goesOn(words, own[own.length - 1]));
}

/** Whether a word has a place or noun of its own after it: "swelling of the parotid", "arm movement". */
function goesOn(words: readonly Word[], at: number): boolean {
  const next = words[at + 1];
  if (!next || !['of', 'in', 'over', 'around'].includes(next.word)) return OWN_VERDICTS.has(next?.term);
  const noun = words.slice(at + 2, at + 5).find(({ term }) => term);
  return noun !== undefined && isContent(noun);
}
