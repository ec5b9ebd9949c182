import { textAfter } from './items.ts';
import type { Word } from './sentences.ts';
import { countOf } from './times.ts';

/** UK units of alcohol in one serving. */
const SERVINGS = new Map(
  Object.entries({ u: 1, unit: 1, shot: 1, drink: 1.5, beer: 2, can: 2, glass: 2, pint: 2.3, bottle: 2 }),
);
const BOTTLE_OF_WINE = 10;
const DRINK = 'alcohol|etoh|beers?|wine|lager|cider|spirits|vodka|whiske?y|gin';
const AMOUNT = new RegExp(
  `^(?:(?:-|to) (?<upper>\\d+) )?(?<serving>${[...SERVINGS.keys()].join('|')})(?:e?s)? (?:(?:of )?(?:red |white )?(?<drink>${DRINK}) )?` +
    '(?:(?:a|per|every|each|/) (?<period>day|night|evening|week|wk)|(?<adverb>daily|nightly|weekly|pw))\\b',
);
const LONGEST_AMOUNT = 9;

/** Reads "30 units a week" or "six beers daily", from its number on. */
export function weeklyUnits(words: readonly Word[], first: number): { units: number; last: number } | undefined {
  const count = countOf(words[first]);
  if (count === undefined) return undefined;
  const amount = AMOUNT.exec(textAfter(words, first, LONGEST_AMOUNT));
  if (!amount?.groups) return undefined;
  const { upper, serving, drink, period, adverb } = amount.groups;
  const isWeekly = /^(w|pw)/.test(period ?? adverb);
  // Insulin comes in units a day, and water in glasses and pints.
  const isAlcohol =
    drink ||
    serving === 'beer' ||
    (isWeekly && serving !== 'glass') ||
    words.slice(Math.max(0, first - 3), first).some(({ term }) => term === 'alcohol');
  if (!isAlcohol) return undefined;
  const each = serving === 'bottle' && drink !== 'beer' && drink ? BOTTLE_OF_WINE : (SERVINGS.get(serving) as number);
  const units = Math.round(((count + Number(upper ?? count)) / 2) * each * (isWeekly ? 1 : 7));
  return { units, last: first + amount[0].split(' ').length };
}
