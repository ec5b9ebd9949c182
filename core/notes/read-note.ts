import { InputError } from '../errors.ts';
import type { Patient } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import { findCandidates, isContent } from './candidates.ts';
import { CourseCollector } from './courses.ts';
import { markDoubts } from './doubts.ts';
import { lexiconOf } from './lexicon.ts';
import { chooseMatches } from './matches.ts';
import { findMeasurements } from './measurements.ts';
import { measuredStatements, toMention, toStatements, type Statement } from './statements.ts';
import { findPatient, mergePatient } from './patient.ts';
import { MAX_NOTE_LENGTH, type Reading, type Span } from './reading.ts';
import { reconcile } from './reconcile.ts';
import { splitSentences, type Word } from './sentences.ts';
import { correctSpelling } from './spelling.ts';
import { termSet } from './terms.ts';
import { findTimes } from './times.ts';
import { tokenize } from './tokens.ts';
import { attachQualifiers, type Topic } from './topics.ts';

/** Words that hold a note together and that no GP would expect to become a finding. */
const CONNECTIVES =
  termSet(`history since ago complain report present examination but however after before about yes deny no
  begin onset x old associated other otherwise symptom say state then so if up all last past because except too positive`);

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
  sentences.forEach((sentence, index) => {
    const { words, times, measurements } = sentence;
    markDoubts(sentence, times, patient.age);

    // Complaints are found first, so that the qualifiers have something to attach to; then both compete for the words.
    const candidates = findCandidates(lexiconOf(model), words, text);
    const standalone = candidates.filter(({ entry }) => entry.kind !== 'qualifier');
    const qualifiers = candidates.filter(({ entry }) => entry.kind === 'qualifier');
    const named = toStatements(sentence, chooseMatches(standalone, words), patient);
    const attached = attachQualifiers(qualifiers, sentence, index, [...topics, ...toTopics(named, index)]);
    const matches = chooseMatches([...standalone, ...attached], words);
    const read = toStatements(sentence, matches, patient);

    topics = [...topics.slice(-MAX_TOPICS), ...toTopics(read, index)];
    courses.read(
      sentence,
      times,
      read.map(({ node, places, state, source }) => ({
        node,
        places,
        isComplaint: state === 'present' && source === 'synonym' && model.findings.has(node.id) && isHistory(node),
      })),
    );
    statements.push(
      ...[...read, ...measuredStatements(model, sentence, measurements, patient)].sort(
        (a, b) => a.places[0] - b.places[0],
      ),
    );
    const understood = new Set(matches.flatMap(({ places }) => places));
    unread.push(
      ...words.filter((word, at) => !understood.has(at) && isUnread(word)).map(({ start, end }) => ({ start, end })),
    );
  });

  return {
    ...patient,
    mentions: statements.map(toMention),
    ...reconcile(statements),
    courses: courses.courses,
    unread,
  };
}

const MAX_TOPICS = 40;

function isHistory({ root }: Statement['node']): boolean {
  return !('kind' in root.entry) || (root.entry.kind ?? 'history') === 'history';
}

function toTopics(statements: readonly Statement[], sentence: number): Topic[] {
  return statements
    .filter(({ source }) => source === 'synonym')
    .map(({ node, places, state }) => ({ node, sentence, places, isPresent: state === 'present' }));
}

function isUnread(word: Word): boolean {
  return isContent(word) && !word.role && !word.doubt && !CONNECTIVES.has(word.term);
}
