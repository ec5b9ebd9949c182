import { isContent, NO } from '../items.ts';
import { termSet, wordSet } from '../terms.ts';
import type { MatchedWords, Polarity } from './clause.ts';
import { ADJECTIVES, DENY, hasOwnAnswer, itemsAfter, type Item } from './list.ts';

/** "No improvement in the cough" denies the improvement. */
const ABOUT_A_FINDING =
  termSet(`better worse change raised reduced respond response settle resolve resolution stop help sure
  certain know idea cause reason trigger explanation treatment benefit effect control cleared gone shake rid shift let go doubt`);
const CANNOT = wordSet('unable cannot');
const COMPARATIVES = termSet('better worse');
/** "Not" reaches a finding only through these: "has not noticed any rash", but "has not taken anything for the pain". */
export const REPORTING =
  termSet(`complain complaint report notice experience experiencing suffer associated accompany develop show reveal see seen saw
  recall remember give history endorse demonstrate find found aware known present evidence sign symptom ever currently recent
  obviously clinically too overly acutely significantly other further episode look sound use take taken previous yet
  actively visibly truly mention admit identify appreciate detect hear elicit exhibit`);
/** An item with one of these is being described, and so is no part of a denied list. */
const DESCRIBING = termSet(
  'worse better since present positive yes again all ongoing persist continue begin constant intermittent',
);
/** "Never had a headache like this" has a headache. */
const COMPARISON = /\b(like (this|it|that)|this (bad|severe)|(so|as) (bad|severe)|such)\b/;
/** "No fever until today" and "no longer vomiting" had the finding at some time. */
const CHANGE_OVER_TIME = /\b(until|till|longer|anymore|before$)\b|^that the\b/;
/** A bare list of this many findings after one "no" is a review of systems. */
const LONG_LIST = 4;

type Reach = readonly (readonly [places: readonly number[], polarity: Polarity])[];

/**
 * The words that a negation reaches. `isOpening` says that nothing has been stated before it in the sentence, which is
 * how a denied list is told from "cough, no fever, wheeze".
 */
export function reachOf(text: MatchedWords, trigger: number, isOpening: boolean): Reach {
  const { words } = text;
  const cue = words[trigger];
  if (cue.word === '-' || cue.word === 'non' || ADJECTIVES.has(cue.term)) {
    return [[[words[trigger + 1]?.word === '-' ? trigger + 2 : trigger + 1], 'negated']];
  }

  const { items, goesOn } = itemsAfter(text, trigger);
  const described = items.findIndex((item, index) => index > 0 && isDescribed(text, item));
  const listed = items.slice(0, described < 0 ? items.length : described + 1);
  // Only a denied list ends in "or".
  const closing = listed.findLastIndex(({ joint }) => joint === 'or' || joint === 'nor');

  const first = reachInFirstItem(text, cue.word, items[0]);
  const reach = [...first.reach];
  const isDoubtful = first.reach.some(([places, polarity]) => polarity === 'unclear' && places === items[0].places);
  if (!first.opensList && !isDoubtful && (closing < 0 || namesFinding(text, items[0]))) return reach;

  const takesList = cue.term === DENY || introducesList(text, items[0]);
  let polarity: Polarity = isDoubtful ? 'unclear' : 'negated';
  for (let index = 1; index < listed.length; index++) {
    const item = listed[index];
    if (index > closing) {
      if (index === described || !first.opensList) break;
      if ([',', '+'].includes(item.joint) && !takesList) {
        const isRelated = areRelated(text, listed[index - 1], item);
        // "Soft without guarding, rebound" goes on denying; "red eyes without discharge, fever" does not.
        const mayGoOn = cue.word === 'without' && isRelated;
        // "No goggles yesterday" is a statement of its own.
        if (items[0].places.some((at) => words[at].role === 'time') && !namesFinding(text, items[0])) break;
        if (!mayGoOn && (!isOpening || goesOn || described >= 0)) break;
        if (isOpening ? listed.length < LONG_LIST && !isRelated : mayGoOn) polarity = 'unclear';
      }
    }
    reach.push([item.places, polarity]);
  }
  return reach;
}

function reachInFirstItem(text: MatchedWords, cue: string, { places }: Item): { reach: Reach; opensList: boolean } {
  const { words, owners } = text;
  const wording = places.map((at) => words[at].word).join(' ');
  if (COMPARISON.test(wording)) return { reach: [], opensList: false };
  if (CHANGE_OVER_TIME.test(wording)) return { reach: [[places, 'unclear']], opensList: false };

  const head = places.find((at) => isContent(words[at]));
  const owner = head === undefined ? undefined : owners.get(head);
  const term = head === undefined ? undefined : words[head].term;
  if (term !== undefined && COMPARATIVES.has(term) && owner) {
    // "Not relieved by rest or antacids" denies the details, never the complaint itself.
    const details = places.filter((at) => owners.get(at) === owner || owners.get(at)?.entry.kind === 'qualifier');
    return {
      reach: [[details, 'negated']],
      opensList: false,
    };
  }
  if (term !== undefined && !owner && ABOUT_A_FINDING.has(term)) {
    return {
      reach: [[places.filter((at) => owners.get(at)?.entry.kind === 'qualifier'), 'unclear']],
      opensList: false,
    };
  }
  // What "not" says through a verb that the reader does not know could be either.
  if (term !== undefined && !owner && (cue === 'not' || cue === 'never') && !REPORTING.has(term)) {
    return { reach: [[places, 'unclear']], opensList: false };
  }
  return { reach: [[places, 'negated']], opensList: true };
}

function namesFinding({ owners }: MatchedWords, { places }: Item): boolean {
  return places.some((at) => owners.get(at)?.entry.kind === 'synonym');
}

/** "Has not had any…", "no history of…". */
function introducesList({ words, owners }: MatchedWords, { places }: Item): boolean {
  const firstFinding = places.find((at) => owners.has(at)) ?? Infinity;
  return places.some((at) => at < firstFinding && ['any', 'of', ':'].includes(words[at].word));
}

/** Whether an item says more than a name: "cough 3/7", "wheeze++", "chest clear", "not eating", "can't swallow". */
function isDescribed(text: MatchedWords, item: Item): boolean {
  const { words, owners } = text;
  return (
    hasOwnAnswer(text, item) ||
    // "No guarding, tender RIF": a denied list would say "tenderness".
    (words[item.places[0]]?.word === 'tender' && item.joint === ',' && item.places.length > 1) ||
    item.places.some((at) => {
      const { word, term, role } = words[at];
      const owner = owners.get(at);
      if (owner)
        return (
          owner.entry.kind === 'normal' ||
          term === NO ||
          CANNOT.has(word) ||
          (owner.entry.kind === 'qualifier' && COMPARATIVES.has(term))
        );
      return role === 'time' || role === 'value' || DESCRIBING.has(term) || word.startsWith('++') || word === 'x';
    })
  );
}

function areRelated({ owners }: MatchedWords, ...items: [Item, Item]): boolean {
  const [before, after] = items.map(({ places }) =>
    places.flatMap((at) => owners.get(at)?.entry.nodes[0].entry.system ?? []),
  );
  return before.some((system) => after.includes(system));
}
