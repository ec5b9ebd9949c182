import { InputError } from '../errors.ts';
import type { Patient } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { findCandidates, type Candidate } from './candidates.ts';
import { CourseCollector } from './courses.ts';
import { markDoubts } from './doubts/mark-doubts.ts';
import { ellipses } from './ellipsis.ts';
import { isContent } from './items.ts';
import { lexiconOf } from './lexicon.ts';
import { chooseMatches, type Match } from './matches.ts';
import { findMeasurements } from './measurements.ts';
import { findPatient, mergePatient } from './patient.ts';
import { MAX_NOTE_LENGTH, type Reading, type Span } from './reading.ts';
import { reconcile } from './reconcile.ts';
import { splitSentences, type Sentence } from './sentences.ts';
import { correctSpelling } from './spelling.ts';
import { canHave, measuredStatements, toMention, toStatements, type Statement } from './statements.ts';
import { termSet } from './terms.ts';
import { findTimes } from './times.ts';
import { tokenize } from './tokens.ts';
import { attachQualifiers, familyHistory, MEMORY, pastHistory, type Topic } from './topics.ts';

/** Words that hold a note together and that no GP would expect to become a finding. */
const CONNECTIVES =
  termSet(`history since ago complain report present examination but however after before about yes deny no
  begin onset x old associated other otherwise symptom say state then so if up all last past because except too positive
  worse than known came went well baby infant child drink take`);

/** Turns a note into findings and risk factors, each with its place in the text. Deterministic, and safe on any text. */
export function readNote(model: Model, text: string, given: Patient): Reading {
  if (text.length > MAX_NOTE_LENGTH) {
    throw new InputError(`The note has ${text.length} characters; the limit is ${MAX_NOTE_LENGTH}`);
  }
  const sentences = splitSentences(correctSpelling(model, tokenize(text))).map((sentence) => {
    const measurements = findMeasurements(model, sentence.words, text);
    return { ...sentence, measurements, times: findTimes(sentence.words) };
  });
  const introductions = sentences.map((sentence, index) => findPatient(sentence, sentence.times, index === 0));
  const patient = mergePatient(given, {
    age: introductions.find(({ age }) => age !== undefined)?.age,
    sex: introductions.find(({ sex }) => sex)?.sex,
  });

  const statements: Statement[] = [];
  const unread: Span[] = [];
  const courses = new CourseCollector();
  let topics: Topic[] = [];
  for (const sentence of sentences) {
    markDoubts(sentence, sentence.times, patient.age);
    const matches = matchSentence(model, sentence, text, patient, topics);
    const read = toStatements(sentence, matches, patient);
    courses.read(sentence, sentence.times, read);
    const measured = measuredStatements(model, sentence, sentence.measurements, patient);
    statements.push(...[...read, ...measured].sort((a, b) => a.places[0] - b.places[0]));
    unread.push(...unreadIn(sentence, matches));
    topics = [...topics, ...toTopics(read)].flatMap((topic) =>
      topic.age < MEMORY.referred ? { ...topic, age: topic.age + 1 } : [],
    );
  }
  return {
    ...patient,
    mentions: statements.map(toMention),
    ...reconcile(statements),
    courses: courses.courses,
    unread,
  };
}

/** Complaints are found first, so that qualifiers have something to attach to; then both compete for the words. */
function matchSentence(
  model: Model,
  sentence: Sentence,
  text: string,
  patient: Patient,
  earlier: readonly Topic[],
): Match[] {
  const lexicon = lexiconOf(model);
  const { words } = sentence;
  const standalone = findCandidates(lexicon.standalone, words, text).filter(({ entry }) =>
    entry.nodes.some((node) => canHave(patient, node)),
  );
  const named = chooseMatches(standalone, words);
  const complaints = [...earlier, ...toTopics(toStatements(sentence, named, patient))];
  const taken = new Set(named.flatMap(({ places }) => places));
  const elliptic = ellipses(lexicon, sentence, complaints, patient);
  const topics = [...complaints, ...elliptic.filter(({ places }) => !taken.has(places[0])).map(toTopic)];
  const families = [...new Set(topics.map(({ node }) => node.root))];
  const qualifiers = families.flatMap((root) => findCandidates(lexicon.qualifiersOf(root), words, text));
  const dependent = [
    ...attachQualifiers(lexicon, qualifiers, sentence, topics),
    ...(words.some(({ doubt }) => doubt === 'other-person')
      ? familyHistory(findCandidates(lexicon.familyHistory(), words, text), words)
      : []),
    ...(sentence.section === 'past' || words.some(({ doubt }) => doubt === 'past')
      ? pastHistory(findCandidates(lexicon.pastHistory(), words, text), sentence)
      : []),
    ...elliptic,
  ];
  return dependent.length === 0 ? named : chooseMatches([...standalone, ...dependent], words);
}

function toTopics(statements: readonly Statement[]): Topic[] {
  return statements
    .filter(({ source }) => source === 'synonym')
    .map(({ node, places, words, state }) => {
      const terms = places.map((at) => words[at].term);
      return { node, age: 0, places, terms, isPresent: state === 'present' };
    });
}

function toTopic({ entry, places }: Candidate): Topic {
  return { node: entry.nodes[0], age: 0, places, terms: entry.phrase.terms, isPresent: true };
}

function unreadIn({ words }: Sentence, matches: readonly Match[]): Span[] {
  const understood = new Set(matches.flatMap(({ places }) => places));
  return words
    .filter(
      (word, at) => !understood.has(at) && isContent(word) && !word.role && !word.doubt && !CONNECTIVES.has(word.term),
    )
    .map(({ start, end }) => ({ start, end }));
}
