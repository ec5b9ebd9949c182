import { InputError } from '../errors.ts';
import type { Problem } from './problem.ts';

/** Posterior log-odds by the subtraction-free sweep over subsets of the present findings. */
export function exactLogOdds({ logOdds, present }: Problem, poll: () => void): Float64Array {
  const links = new Map<number, [number, number][]>();
  let table = new Float64Array(2 ** present.length);
  table[0] = 1;
  present.forEach(({ id, leak, conditions, strengths }, finding) => {
    if (leak === 0 && !conditions.some((condition, link) => strengths[link] > 0 && logOdds[condition] > -Infinity)) {
      throw new InputError(`The finding "${id}" cannot be present: nothing that is still possible causes it`);
    }
    cause(table, 1 << finding, leak, false);
    conditions.forEach((condition, link) =>
      links.set(condition, [...(links.get(condition) ?? []), [1 << finding, strengths[link]]]),
    );
  });
  const fold = (source: Float64Array, condition: number, backward: boolean): Float64Array => {
    poll();
    const copy = source.slice();
    for (const [bit, strength] of links.get(condition) ?? []) cause(copy, bit, strength, backward);
    return copy;
  };
  const mix = (off: Float64Array, on: Float64Array, x: number): Float64Array<ArrayBuffer> => {
    const [yes, no] = [1 / (1 + Math.exp(-x)), 1 / (1 + Math.exp(x))];
    return off.map((value, at) => no * value + yes * on[at]);
  };
  const dot = (a: Float64Array, b: Float64Array): number => a.reduce((sum, value, at) => sum + value * b[at], 0);
  const order = [...links.keys()];
  const tables = order.map((condition) => {
    const before = table;
    table = mix(table, fold(table, condition, false), logOdds[condition]);
    return before;
  });
  const result = logOdds.slice();
  table = new Float64Array(table.length).fill(1, -1);
  for (let step = order.length - 1; step >= 0; step--) {
    const on = fold(table, order[step], true);
    if (Number.isFinite(result[order[step]])) {
      result[order[step]] += Math.log(dot(tables[step], on) / dot(tables[step], table));
    }
    table = mix(table, on, logOdds[order[step]]);
  }
  return result;
}

function cause(table: Float64Array, bit: number, strength: number, backward: boolean): void {
  for (let at = 0; at < table.length; at++) {
    if (at & bit) continue;
    if (backward) {
      table[at] = (1 - strength) * table[at] + strength * table[at | bit];
    } else {
      table[at | bit] += strength * table[at];
      table[at] *= 1 - strength;
    }
  }
}
