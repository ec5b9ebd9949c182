import type { Problem } from '../../inference/problem.ts';
import { clamp, sigmoid } from '../probability.ts';
import { groupFindings } from './grouping.ts';
import { eachAlone, propagate } from './propagation.ts';
import { rivalryOf } from './rivalry.ts';
import { type Shortlist, shortlist } from './shortlist.ts';

/** The conditions that get a cell. The rest are too unlikely for a correction to show. */
export const CELLS = 32;
export const FEATURES = 16;

/** What the cells read of a problem. Nothing in it names a condition or a finding, so one cell serves any network. */
export interface Reading {
  /** The condition of each cell; there may be fewer than `CELLS`. */
  readonly conditions: readonly number[];
  /** By cell: the log-odds that the messages give, and that the cell corrects. */
  readonly logOdds: Float64Array;
  /** By cell, then feature. */
  readonly features: Float32Array;
  /** By pair of cells, as in `Rivalry`. */
  readonly coupling: Float32Array;
  readonly loopShift: Float32Array;
}

const FIRST_ROUNDS = 2;
const GROUP_ROUNDS = 4;

/** Passes the noisy-OR messages. `logOdds` is what they give for every condition. */
export function read(problem: Problem): { reading: Reading; logOdds: Float64Array } {
  const rough = propagate(problem, eachAlone(problem), { rounds: FIRST_ROUNDS }).logOdds;
  const grouping = groupFindings(shortlist(problem, rough, CELLS));
  const { logOdds, factors } = propagate(problem, grouping, { rounds: GROUP_ROUNDS, hint: rough });
  const list = shortlist(problem, logOdds, CELLS);
  const { coupling, loopShift } = rivalryOf(factors, list);

  const size = list.conditions.length;
  const features = new Float32Array(size * FEATURES);
  list.conditions.forEach((condition, cell) => {
    const belief = logOdds[condition];
    const shifts = loopShift.subarray(cell * size, (cell + 1) * size);
    const messages = factors.map(({ group, messages }) => messages[group.conditions.indexOf(condition)] ?? 0);
    const strongest = Math.max(0, ...messages);
    const squashed = [
      // The first is also the direction in which the cell's output is scaled.
      shifts.reduce((sum, shift) => sum + shift, 0),
      shifts.reduce((sum, shift) => sum + Math.max(0, shift), 0) * 10,
      shifts.reduce((sum, shift) => sum + Math.min(0, shift), 0) * 10,
      belief / 2,
      (rough[condition] - belief) / 2,
      problem.logOdds[condition] / 5,
      strongest / 3,
      belief - problem.logOdds[condition] - strongest,
      messages.filter((message) => message > 0).length - 1,
      (factors.length - 1) / 2,
      ...linkFeatures(problem, list, cell),
    ].map((value) => clamp(Math.asinh(value), 4));
    const chance = list.probabilities[cell];
    features.set([...squashed, chance, 4 * chance * (1 - chance), sigmoid(rough[condition])], cell * FEATURES);
  });
  const reading = {
    conditions: list.conditions,
    logOdds: Float64Array.from(list.conditions, (condition) => logOdds[condition]),
    features,
    coupling: Float32Array.from(coupling),
    loopShift: Float32Array.from(loopShift),
  };
  return { reading, logOdds };
}

/** How many present findings the condition is linked to, how strongly, and how many it is thought to explain. */
function linkFeatures(
  { present }: Problem,
  { strengths, probabilities, expectedCauses }: Shortlist,
  cell: number,
): number[] {
  let [links, strength, explained] = [0, 0, 0];
  for (let finding = 0; finding < present.length; finding++) {
    if (strengths[finding][cell] === 0) continue;
    links++;
    strength += strengths[finding][cell];
    const caused = probabilities[cell] * strengths[finding][cell];
    explained += caused && caused / expectedCauses[finding];
  }
  return [links / 3, strength, explained];
}
