// Measures the note reader: node bench/reader.ts FOLDER, where the folder has phrases.jsonl, negex.jsonl and aci-bench.jsonl.
import { join } from 'node:path';
import { z } from 'zod';
import { knownStates } from '../core/knowledge/evidence.ts';
import { isWithin } from '../core/knowledge/tree.ts';
import { readNote } from '../core/notes/read-note.ts';
import type { Reading } from '../core/notes/reading.ts';
import { readJsonLines } from '../storage/json-files.ts';
import { loadBundledModel } from '../storage/knowledge/bundled.ts';
import { median, processorTimed, quantile } from './support/statistics.ts';

const [folder, ...flags] = process.argv.slice(2);
const model = loadBundledModel();
const read = (text: string): Reading => readNote(model, text, { age: null, sex: null });
const lines = <T>(name: string, schema: z.ZodType<T>): T[] =>
  readJsonLines(join(folder, name), schema).map(({ value }) => value);
const miss = (...parts: unknown[]): void => void (flags.includes('--misses') && console.error(...parts));

/** A phrase is right when each of its findings has the expected state. */
function phrases(): string {
  const names = z.array(z.string());
  const all = lines('phrases.jsonl', z.object({ text: z.string(), present: names, absent: names, unrecorded: names }));
  let [right, swapped] = [0, 0];
  for (const phrase of all) {
    const states = knownStates(model, read(phrase.text).answers);
    const outcomes = (['present', 'absent', 'unrecorded'] as const).flatMap((expected) =>
      phrase[expected].map((name) => {
        const id = read(name).answers[0]?.id;
        // By design, a normal reading denies the measured fever and leaves the history open.
        const found = states.get(id) ?? (id === 'fever' ? states.get('raised-temperature') : undefined) ?? 'unrecorded';
        return { expected, found };
      }),
    );
    if (outcomes.every(({ expected, found }) => expected === found)) right++;
    else miss(phrase.text, outcomes);
    if (outcomes.some(({ expected, found }) => expected !== found && ![expected, found].includes('unrecorded')))
      swapped++;
  }
  return `Phrases: ${right} of ${all.length} right, ${swapped} swapped`;
}

/** Over the sentences whose concept, read alone, is one present finding. A concept that is not found counts as not negated. */
function negation(): string {
  const all = lines('negex.jsonl', z.object({ concept: z.string(), sentence: z.string(), negation: z.string() }));
  const counts = { known: 0, hits: 0, falseAlarms: 0, misses: 0 };
  for (const { concept, sentence, negation } of all) {
    const alone = read(concept);
    const node = alone.answers[0]?.state === 'present' && model.observables.get(alone.answers[0].id);
    if (!node || alone.unread.length > 0) continue;
    const start = Math.max(sentence.indexOf(concept.toUpperCase()), 0);
    const isNegated = read(sentence).mentions.some(({ id, state, spans }) => {
      const other = model.observables.get(id);
      const isThere = spans.some((span) => span.start < start + concept.length && span.end > start);
      return state === 'absent' && isThere && other && (isWithin(other, node) || isWithin(node, other));
    });
    const shouldBe = negation === 'Negated';
    counts.known++;
    if (isNegated && shouldBe) counts.hits++;
    else if (isNegated || shouldBe) {
      counts[shouldBe ? 'misses' : 'falseAlarms']++;
      miss(negation, '|', concept, '|', sentence);
    }
  }
  const score = (200 * counts.hits) / (2 * counts.hits + counts.falseAlarms + counts.misses);
  return `Negation F-score: ${score.toFixed(1)} on ${counts.known} of ${all.length} sentences (${counts.hits} hits, ${counts.misses} misses, ${counts.falseAlarms} false alarms)`;
}

function speed(length: number): string {
  const words = lines('aci-bench.jsonl', z.object({ text: z.string() })).flatMap(({ text }) => text.split(' '));
  const times = Array.from({ length: Math.min(100, Math.floor(words.length / length)) }, (_, index) => {
    const note = words.slice(index * length, (index + 1) * length).join(' ');
    return processorTimed(() => read(note)).ms;
  });
  return `${length} words: median ${median(times).toFixed(1)} ms, 95th percentile ${quantile(times, 0.95).toFixed(1)} ms`;
}

console.log([phrases(), negation(), speed(500), speed(5000)].join('\n'));
