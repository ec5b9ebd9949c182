import { stepAt } from '../knowledge/age-curve.ts';
import type { State } from '../knowledge/evidence.ts';
import type { Model } from '../knowledge/model.ts';
import type { AgeCurve, Measure } from '../knowledge/schema.ts';
import type { TreeNode } from '../knowledge/tree.ts';
import { memoize } from '../memo.ts';
import { weeklyUnits } from './drinking.ts';
import { textAfter } from './items.ts';
import type { Word } from './sentences.ts';
import { termSet, wordSet } from './terms.ts';
import { isTimeUnit } from './times.ts';
import { tokenize } from './tokens.ts';

export interface Measurement {
  readonly measure: Measure;
  /** In the measure's own unit. */
  readonly value: number;
  /** As it was written, with its unit. */
  readonly shown: string;
  readonly first: number;
  readonly last: number;
}

/** Thresholds are the adult ones when the age is not known, and those of mid-infancy for an age of 0. */
const ADULT_AGE = 30;
const MID_INFANCY = 0.5;
const MAX_WORDS_BEFORE_VALUE = 6;
const LINKING = termSet(
  'level count rate reading measured recorded up around about approx max raised low normal today home over above irregular regular reg',
);
const LINKING_MARKS = wordSet(': = - ( ~ < > ≥ ≤');
/** These name a symptom as well as a measure, so they stay in the sentence to be read as one. */
const SYMPTOM_NAMES = termSet('fever pyrexia febrile pregnant gestation');
/** Units that say which measure is meant, even with no name before the value. */
const TELLING_UNITS = /^(?:°\s?[cf]|degrees|bpm|% (?:on )?(?:ra|room air|air|oa))\b/i;
/** "20 lower in the left arm" and "pulse up 40" are no readings. */
const DIFFERENCES = wordSet('lower higher less more');
const TIME_FRACTIONS = wordSet('7 12 52 24');
const LONGEST_GESTATION = 45;
const ON_AIR = /^(on )?(ra|oa|air|room air)\b/;
const AT = /\b(at|in|in her|in the)$/;
const EXPECTING = /^(g\d+(p\d+)?|pregnant|(primi|multi)?gravida?|primip)$/;
const UNIT_SPELLINGS: readonly [RegExp, string][] = [
  [/degrees? ?|[°º\s]/g, ''],
  [/fahrenheit/, 'f'],
  [/celsius|centigrade/, 'c'],
  [/[µμ]|micro|mc(?=g)/g, 'u'],
];

const measureNames = memoize((model: Model) => {
  const names = model.knowledge.measures.flatMap((measure) =>
    [measure.name, ...(measure.synonyms ?? [])].map((name) => ({
      measure,
      terms: tokenize(name).flatMap(({ term }) => term || []),
    })),
  );
  return Map.groupBy(
    names.sort((a, b) => b.terms.length - a.terms.length),
    ({ terms }) => terms[0],
  );
});

/** Finds the vital signs and test values in a sentence, and marks their words. */
export function findMeasurements(model: Model, words: readonly Word[], text: string): Measurement[] {
  const byId = (id: string): Measure | undefined => model.knowledge.measures.find((measure) => measure.id === id);
  const found: Measurement[] = [];

  function take(measure: Measure | undefined, first: number, at: number): boolean {
    const measurement = measure && !words[at].role && readValue(measure, words, at, text);
    if (!measurement) return false;
    found.push({ ...measurement, first });
    for (const word of words.slice(first, measurement.last + 1)) if (!SYMPTOM_NAMES.has(word.term)) word.role = 'value';
    // After a saturation, RA is room air.
    const air = measure.id === 'oxygen-saturation' && ON_AIR.exec(textAfter(words, measurement.last, 2));
    if (air)
      for (const word of words.slice(measurement.last + 1).slice(0, air[0].split(' ').length)) word.role = 'value';
    if (measure.id === 'systolic-pressure' && words[at + 1]?.word === '/' && words[at + 2]?.kind === 'number') {
      // Both readings show the pair, as it was written.
      const pair = { shown: `${words[at].word}/${words[at + 2].word} ${measure.unit}`, first };
      if (take(byId('diastolic-pressure'), at + 1, at + 2)) {
        const { last } = found[found.length - 1];
        found.push(...found.splice(-2).map((reading) => ({ ...reading, ...pair, last })));
      }
    }
    return true;
  }

  words.forEach((word, first) => {
    if (word.role) return;
    for (const { measure, terms } of measureNames(model).get(word.term) ?? []) {
      const at = valueAfter(words, first, terms);
      if (at !== undefined && take(measure, first, at)) return;
    }
    const drinking = weeklyUnits(words, first);
    const alcohol = drinking && byId('alcohol');
    if (drinking && alcohol) {
      const { units: value, last } = drinking;
      found.push({ measure: alcohol, value, shown: `${value} ${alcohol.unit}`, first, last });
      for (const each of words.slice(first, last + 1)) each.role = 'value';
    } else if (word.kind === 'number') take(byId(unnamedMeasure(words, first, text) ?? ''), first, first);
  });
  return found;
}

/** The place of the number that follows a measure's name. */
function valueAfter(words: readonly Word[], first: number, terms: readonly string[]): number | undefined {
  let at = first;
  for (const term of terms) {
    while (['-', '/', ':'].includes(words[at]?.word) || (words[at]?.kind === 'word' && !words[at].term)) at++;
    if (words[at++]?.term !== term) return undefined;
  }
  // "Mean corpuscular volume (MCV): 60".
  if (words[at]?.word === '(' && words[at + 1]?.kind === 'word' && words[at + 2]?.word === ')') at += 3;
  for (const limit = at + MAX_WORDS_BEFORE_VALUE; at < limit && at < words.length; at++) {
    const { kind, word, term } = words[at];
    if (kind === 'number') return at;
    if (kind === 'mark' ? !LINKING_MARKS.has(word) : term && !LINKING.has(term)) break;
  }
  return undefined;
}

function unnamedMeasure(words: readonly Word[], at: number, text: string): string | undefined {
  const rest = text.slice(words[at].end, words[at].end + 24).trimStart();
  const value = Number(words[at].word);
  const isPair = /^\/\d{2,3}\b(?!\/)/.test(rest) && value > Math.max(LONGEST_GESTATION, Number(words[at + 2].word));
  if (isPair && (/^\/\d+ ?mm ?hg/i.test(rest) || words.some(({ word }) => word === 'bp'))) return 'systolic-pressure';
  if (/^\/40\b|^\+\d\/40|^(?:\+\d )?-?(?:weeks?|wks?)['’]? (?:of )?(?:pregnan|gestation)/i.test(rest))
    return 'gestation';
  const before = textAfter(words, at - 3, 2);
  const isAtWeeks = /^-?(?:weeks?|wks?)\b(?! ago| old| of age)/i.test(rest) && AT.test(before);
  if (isAtWeeks && (/^(woman|lady|female) at$/.test(before) || words.some(({ word }) => EXPECTING.test(word)))) {
    return 'gestation';
  }
  if (/^c\b/i.test(rest) || (/^f\b/i.test(rest) && at > 0 && value > 93)) return 'temperature';
  const unit = TELLING_UNITS.exec(rest)?.[0].toLowerCase();
  // Only "degrees" that could be a body temperature: a leg is raised to 40 degrees.
  if (!unit || (unit === 'degrees' && !/^degrees [cf]/i.test(rest) && Number.isInteger(value))) return undefined;
  return unit === 'bpm' ? 'heart-rate' : unit.startsWith('%') ? 'oxygen-saturation' : 'temperature';
}

function plainUnit(unit: string): string {
  return UNIT_SPELLINGS.reduce((plain, [from, to]) => plain.replace(from, to), unit.toLowerCase().normalize('NFKC'));
}

/** A value takes the unit written after it, else the first unit that puts it within the measure's range. */
function readValue(
  measure: Measure,
  words: readonly Word[],
  at: number,
  text: string,
): Omit<Measurement, 'first'> | undefined {
  const number = Number(words[at].word);
  const [next, afterNext] = [words[at + 1], words[at + 2]];
  if (DIFFERENCES.has(next?.word) || (measure.id === 'heart-rate' && ['up', 'by'].includes(words[at - 1]?.word)))
    return undefined;
  const measuresTime = ['s', 'weeks'].includes(measure.unit);
  const isDuration = isTimeUnit(next) && next.word.length > 2 && afterNext?.kind !== 'number';
  // 84/52 is a blood pressure, and 2/52 two weeks.
  const isFraction = measure.id !== 'systolic-pressure' && next?.word === '/' && TIME_FRACTIONS.has(afterNext?.word);
  if (!measuresTime && (isDuration || isFraction)) return undefined;

  const units = [[measure.unit, { times: 1, plus: 0 }] as const, ...Object.entries(measure.otherUnits ?? {})];
  const following = words.slice(at + 1, at + 7).map(({ end }) => plainUnit(text.slice(words[at].end, end)));
  const stated = units.filter(([unit]) => following.includes(plainUnit(unit)));
  // "LMP 12/03" is a date.
  if (measure.unit === 'weeks' && stated.length === 0 && measure.id !== 'gestation') return undefined;
  for (const [unit, { times, plus = 0 }] of stated.length > 0 ? stated : units) {
    // Rounded, so that 100 °F is 37.8 °C and not just under it.
    const value = Number((number * times + plus).toPrecision(times === 1 ? 6 : 3));
    const highest =
      stated.length === 0 && unit === measure.unit ? (measure.usualUpTo ?? measure.range[1]) : measure.range[1];
    if (value < measure.range[0] || value > highest) continue;
    return { measure, value, shown: `${number} ${unit}`, last: at + 1 + following.lastIndexOf(plainUnit(unit)) };
  }
  return undefined;
}

const measuredFindings = memoize((model: Model) =>
  Map.groupBy(model.observables.values(), ({ entry }) => entry.measure?.of),
);

/** The findings that a value decides, without those that the others imply. */
export function judge(
  model: Model,
  { measure, value }: Measurement,
  age: number | null,
): { node: TreeNode; state: State }[] {
  const limit = (threshold: number | AgeCurve | undefined, otherwise: number): number =>
    typeof threshold === 'object'
      ? stepAt(threshold, age === null ? ADULT_AGE : age || MID_INFANCY)
      : (threshold ?? otherwise);
  const decided = measuredFindings(model).get(measure.id) ?? [];
  const present = decided.filter(
    ({ entry }) => value >= limit(entry.measure?.above, -Infinity) && value < limit(entry.measure?.below, Infinity),
  );
  const absent = decided.filter((node) => !present.includes(node));
  return [
    ...present
      .filter((node) => !present.some(({ parent }) => parent === node))
      .map((node) => ({ node, state: 'present' as const })),
    ...absent
      .filter(({ parent }) => !absent.includes(parent as TreeNode))
      .map((node) => ({ node, state: 'absent' as const })),
  ];
}
