import type { FindingGroup } from './finding-group.ts';

/**
 * For each slot, P(all the group's findings | the condition) / P(all of them | not it), given the `odds` that the
 * rest of the evidence leaves to the others. A table holds the chance that exactly each set has been caused.
 *
 * The `contenders` are folded in one by one, forwards and backwards, so that none is its own rival. The many unlikely
 * conditions are pooled into one Poisson event for each set, which errs by about their own small probability.
 * Only positive terms are added, so nothing cancels.
 */
export function groupRatios(group: FindingGroup, odds: Float64Array, contenders: readonly number[]): Float64Array {
  const { sets, conditions, firstOutcome, caused, chances } = group;
  const tables = new Float64Array((contenders.length + 1) * sets);
  tables.set(backgroundTable(group, odds, contenders));
  contenders.forEach((slot, turn) => {
    const [from, to, absent] = [turn * sets, (turn + 1) * sets, 1 / (1 + odds[slot])];
    for (let set = 0; set < sets; set++) tables[to + set] = absent * tables[from + set];
    for (let outcome = firstOutcome[slot]; outcome < firstOutcome[slot + 1]; outcome++) {
      const chance = odds[slot] * absent * chances[outcome];
      const added = caused[outcome];
      for (let set = 0; set < sets; set++) tables[to + (set | added)] += chance * tables[from + set];
    }
  });

  const ratios = new Float64Array(conditions.length);
  const covered = supersetSums(tables.slice(-sets));
  for (let slot = 0; slot < ratios.length; slot++) {
    let sum = 0;
    for (let outcome = firstOutcome[slot]; outcome < firstOutcome[slot + 1]; outcome++) {
      sum += chances[outcome] * covered[sets - 1 - caused[outcome]];
    }
    ratios[slot] = sum / covered[sets - 1];
  }

  // By set: the chance that the contenders after this one cause all the other findings.
  const completes = new Float64Array(sets).fill(1, -1);
  for (let turn = contenders.length - 1; turn >= 0; turn--) {
    const slot = contenders[turn];
    const absent = 1 / (1 + odds[slot]);
    let withIt = 0;
    let without = 0;
    // A set reads only itself and larger sets, so rising order may overwrite in place.
    for (let set = 0; set < sets; set++) {
      let helped = 0;
      for (let outcome = firstOutcome[slot]; outcome < firstOutcome[slot + 1]; outcome++) {
        helped += chances[outcome] * completes[set | caused[outcome]];
      }
      withIt += tables[turn * sets + set] * helped;
      without += tables[turn * sets + set] * completes[set];
      completes[set] = absent * (completes[set] + odds[slot] * helped);
    }
    ratios[slot] = withIt / without;
  }
  return ratios;
}

/** What the leaks and the unlikely conditions cause. `contenders` must be in rising order. */
function backgroundTable(group: FindingGroup, odds: Float64Array, contenders: readonly number[]): Float64Array {
  const { sets, conditions, firstOutcome, caused, chances } = group;
  const rates = group.leakRates.slice();
  for (let slot = 0, turn = 0; slot < conditions.length; slot++) {
    if (turn < contenders.length && contenders[turn] === slot) {
      turn++;
      continue;
    }
    const weight = odds[slot] / (1 + odds[slot]);
    for (let outcome = firstOutcome[slot] + 1; outcome < firstOutcome[slot + 1]; outcome++) {
      rates[caused[outcome]] += weight * chances[outcome];
    }
  }
  const table = new Float64Array(sets);
  table[0] = 1;
  for (let added = 1; added < sets; added++) {
    if (rates[added] === 0) continue;
    const happens = -Math.expm1(-rates[added]);
    for (let set = sets - 1; set >= 0; set--) {
      const moved = happens * table[set];
      table[set] *= 1 - happens;
      table[set | added] += moved;
    }
  }
  return table;
}

/** Turns the chance of exactly each set into the chance of at least that set, in place. */
function supersetSums(table: Float64Array): Float64Array {
  for (let bit = 1; bit < table.length; bit *= 2) {
    for (let set = 0; set < table.length; set++) if (!(set & bit)) table[set] += table[set | bit];
  }
  return table;
}
