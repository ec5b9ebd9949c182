import type { Patient } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { isWithin, type TreeNode } from '../knowledge/tree.ts';
import { isSeparator, itemAround, NO } from './items.ts';
import { isRelative } from './doubts/other-people.ts';
import type { Match } from './matches.ts';
import { judge, type Measurement } from './measurements.ts';
import type { Polarity } from './negation/clause.ts';
import { findPolarities } from './negation/polarities.ts';
import type { Doubt, Mention, Span } from './reading.ts';
import type { Sentence, Word } from './sentences.ts';
import type { Entry } from './standalone.ts';
import { termOf, termSet, wordSet } from './terms.ts';

/** What a sentence says of one finding or risk factor. */
export interface Statement {
  readonly node: TreeNode;
  readonly state: Mention['state'];
  readonly source: Entry['kind'] | 'measurement';
  readonly places: readonly number[];
  readonly words: readonly Word[];
  readonly value?: string;
}

const PROVOKING_ACTS = termSet('cough sneeze strain vomit');
const PROVOKED = termSet('worse better pain change');
const WHEN = wordSet('on when whenever if');
const BY = wordSet('by after during with');
const AGGRAVATOR_REACH = 7;
const PREVIOUS = termOf('previous');
const PRONOUNS = wordSet('he she i patient');
/** In a past history, these say that a symptom goes on. */
const ONGOING = termSet('chronic recent recurrent current ongoing frequent since day week');

export function toStatements(sentence: Sentence, matches: readonly Match[], patient: Patient): Statement[] {
  const { words } = sentence;
  const polarities = findPolarities(sentence, matches);
  const statements = matches.flatMap((match) => {
    const { entry, places } = match;
    const polarity = polarities.get(match);
    return entry.nodes
      .filter((node) => canHave(patient, node))
      .filter((node) => !entry.nodes.some((other) => other !== node && isWithin(node, other)))
      .map((node) => ({
        node,
        state: doubtOf(match, node, sentence) ?? stateOf(match, polarity),
        source: entry.kind,
        places,
        words,
      }));
  });
  return statements.filter((statement) => !isProvocation(statement) && !isNarrowed(statement, statements));
}

/** How many years past its ages a child's finding is still read. */
const AGE_MARGIN = 8;

/** The other sex's findings are never meant, nor a baby's in an adult, nor an adult's habits in a toddler. */
export function canHave({ age, sex }: Patient, { entry }: TreeNode): boolean {
  const isUnderage = age !== null && 'category' in entry && age < (entry.ages?.[0] ?? 0) - AGE_MARGIN / 2;
  const isOutgrown = age !== null && entry.ages?.[0] === 0 && age > entry.ages[1] + AGE_MARGIN;
  return !isOutgrown && !isUnderage && !(entry.sex && sex && entry.sex !== sex);
}

function stateOf({ entry, isLiteral }: Match, polarity: Polarity | undefined): Statement['state'] {
  if (polarity === 'unclear') return polarity;
  if (entry.kind !== 'normal') return polarity ? 'absent' : 'present';
  // "Not eating well" is a finding; "chest not clear" does not say which.
  return !polarity ? 'absent' : entry.nodes.length === 1 && isLiteral ? 'present' : 'unclear';
}

function doubtOf({ own, places, entry }: Match, node: TreeNode, { words, section }: Sentence): Doubt | undefined {
  const doubt = words[own[0]].doubt;
  const category = 'category' in node.entry ? node.entry.category : undefined;
  if (doubt === 'other-person') {
    const isAboutOthers =
      ['family', 'exposure', 'origin'].includes(category ?? '') || places.some((at) => isRelative(words[at]));
    return isAboutOthers ? undefined : doubt;
  }
  // "Worse if she lies down" describes the complaint.
  const isCondition =
    words.slice(0, own[0] + 1).findLast((word, at) => word.doubt && !words[at - 1]?.doubt)?.word === 'if';
  if (doubt === 'hypothetical')
    return entry.kind === 'qualifier' && isCondition && section !== 'plan' ? undefined : doubt;
  // A past illness stays a risk factor; a drug taken or a journey made years ago does not.
  if (category) return category === 'drug' || category === 'travel' ? doubt : undefined;
  return doubt ?? (section === 'past' && !words.some(({ term }) => ONGOING.has(term)) ? 'past' : undefined);
}

/** "Worse on sitting or coughing" and "hurts when she coughs" do not say that there is a cough. */
function isProvocation({ source, places, words }: Statement): boolean {
  if (source !== 'synonym' || places.length > 1 || !PROVOKING_ACTS.has(words[places[0]].term)) return false;
  const isAct = (at: number): boolean => /(ing|s)$/.test(words[at]?.word ?? '');
  if (!isAct(places[0])) return endsAggravators(words, places[0]);
  let [first, last] = [places[0], places[0]];
  while (first > 1 && isSeparator(words, first - 1) && isAct(first - 2)) first -= 2;
  while (last + 2 < words.length && isSeparator(words, last + 1) && isAct(last + 2)) last += 2;
  if (PRONOUNS.has(words[first - 1]?.word)) first--;

  const [before, link] = [words[first - 2], words[first - 1]];
  const isAfterLink = WHEN.has(link?.word) || (BY.has(link?.word) && PROVOKED.has(before?.term));
  const isInComparison = first < places[0] && PROVOKED.has(link?.term);
  const isSubject = /^(aggravat|exacerbat|worsens?$|makes?$|increases?$)/.test(words[last + 1]?.word ?? '');
  const isVerb =
    /^(coughs|sneezes)$/.test(words[first].word) && words.slice(0, first).some(({ word }) => word.startsWith('when'));
  return isVerb || isAfterLink || isInComparison || isSubject;
}

/** "Worse with any movement or cough", "does not change with cough". */
function endsAggravators(words: readonly Word[], at: number): boolean {
  const before = words.slice(Math.max(0, at - AGGRAVATOR_REACH), at);
  const link = before.findLastIndex(({ word }) => ['by', 'with', 'on'].includes(word));
  const isListed = link === before.length - 1 || before.at(-1)?.word === 'or';
  return isListed && PROVOKED.has(before[link - 1]?.term) && before[link - 1].term !== 'pain';
}

/** "No chest pain on exertion" denies the detail; "no other joint pain" and "no previous fits" deny nothing now. */
function isNarrowed({ node, state, source, places, words }: Statement, statements: readonly Statement[]): boolean {
  if (state !== 'absent' || source !== 'synonym') return false;
  const before = words[places[0] - 1];
  if (before?.word === 'other' && node.children.length > 0) return true;
  if (before?.term === PREVIOUS && !('category' in node.entry)) return true;
  const item = itemAround(words, places[0]);
  return statements.some(
    (other) =>
      other.state === 'absent' &&
      other.node !== node &&
      (other.source === 'qualifier'
        ? other.node.root === node.root
        : other.source === 'synonym' &&
          (isWithin(other.node, node) ||
            (other.node.root === node.root &&
              other.places.length > places.length &&
              other.places.includes(places[0])))) &&
      other.places.every((at) => item.includes(at)) &&
      !words.slice(places[0], other.places[0]).some(({ term }) => term === NO),
  );
}

export function measuredStatements(
  model: Model,
  { words }: Sentence,
  measurements: readonly Measurement[],
  patient: Patient,
): Statement[] {
  return measurements.flatMap((measurement) => {
    const { first, last, shown } = measurement;
    const places = Array.from({ length: last - first + 1 }, (_, index) => first + index);
    // "No temperature over 38" gives a limit, not a reading.
    const isLimit =
      words[first - 1]?.term === NO &&
      words.slice(first, last).some(({ word }) => ['over', 'above', '>', '≥'].includes(word));
    const doubt = isLimit ? 'unclear' : words[last].doubt;
    return judge(model, measurement, patient.age)
      .filter(({ node }) => canHave(patient, node))
      .map(({ node, state }) => ({
        node,
        state: doubt ?? state,
        source: 'measurement' as const,
        places,
        words,
        value: shown,
      }));
  });
}

export function toMention({ node, state, places, words, value }: Statement): Mention {
  const spans: Span[] = [];
  places.forEach((at, index) => {
    // Fillers inside a wording belong to it.
    const continues =
      index > 0 && words.slice(places[index - 1] + 1, at).every(({ term, word }) => !term && word !== ',');
    const start = continues ? (spans.pop() as Span).start : words[at].start;
    spans.push({ start, end: words[at].end });
  });
  return { id: node.id, state, spans, ...(value && { value }) };
}
