import type { Grouping } from './propagation.ts';
import type { Shortlist } from './shortlist.ts';

export const GROUP_SIZE = 6;
/** How far a condition stops tying its findings together as it becomes certain. */
const CERTAINTY_DISCOUNT = 0.9;

/** Joins, greedily, the findings that the same uncertain conditions compete for. */
export function groupFindings(list: Shortlist): Grouping {
  const pulls = pullsBetween(list);
  const groups = pulls.map((_, finding) => [finding]);
  for (;;) {
    let best = { pull: 0, into: -1, from: -1 };
    for (let from = 0; from < groups.length; from++) {
      for (let into = 0; into < from; into++) {
        const [a, b] = [groups[into].length, groups[from].length];
        if (a === 0 || b === 0 || a + b > GROUP_SIZE) continue;
        const pull = pulls[into][from] / Math.sqrt(a * b);
        if (pull > best.pull) best = { pull, into, from };
      }
    }
    const { into, from } = best;
    if (into < 0) return groups.filter(({ length }) => length > 0);
    groups[into].push(...groups[from].splice(0));
    pulls.forEach((row, other) => (pulls[into][other] = row[into] += row[from]));
  }
}

/** Σ over conditions of √(its share in one finding × its share in the other), less for a condition beyond doubt. */
function pullsBetween({ probabilities, strengths, expectedCauses }: Shortlist): Float64Array[] {
  const roots = strengths.map((row, finding) =>
    row.map((strength, place) => {
      const share = strength && (probabilities[place] * strength) / expectedCauses[finding];
      return Math.sqrt(share * (1 - CERTAINTY_DISCOUNT * probabilities[place]));
    }),
  );
  return roots.map((a) => Float64Array.from(roots, (b) => a.reduce((sum, root, place) => sum + root * b[place], 0)));
}
