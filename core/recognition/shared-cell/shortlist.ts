import type { Problem } from '../../inference/problem.ts';
import { sigmoid } from '../probability.ts';

/** The likeliest conditions among those that could explain a present finding, with their links as a dense table. */
export interface Shortlist {
  readonly conditions: readonly number[];
  readonly probabilities: Float64Array;
  /** By finding, then by place in the list; 0 where there is no link. */
  readonly strengths: readonly Float64Array[];
  /** By finding: the leak plus Σ probability × strength over all its conditions, listed or not. */
  readonly expectedCauses: Float64Array;
}

export function shortlist({ logOdds, present }: Problem, beliefs: Float64Array, size: number): Shortlist {
  const chances = new Float64Array(beliefs.length).fill(-1);
  const conditions: number[] = [];
  const expectedCauses = Float64Array.from(present, ({ leak, conditions: causes, strengths }) => {
    let sum = leak;
    for (let link = 0; link < causes.length; link++) {
      const condition = causes[link];
      if (chances[condition] < 0) {
        chances[condition] = sigmoid(beliefs[condition]);
        if (Number.isFinite(logOdds[condition])) insertRanked(conditions, condition, beliefs, size);
      }
      sum += chances[condition] * strengths[link];
    }
    return sum;
  });
  const places = new Int32Array(beliefs.length).fill(-1);
  conditions.forEach((condition, place) => (places[condition] = place));
  const strengths = present.map((finding) => {
    const row = new Float64Array(conditions.length);
    finding.conditions.forEach((condition, link) => {
      if (places[condition] >= 0) row[places[condition]] = finding.strengths[link];
    });
    return row;
  });
  return { conditions, probabilities: Float64Array.from(conditions, (at) => chances[at]), strengths, expectedCauses };
}

function insertRanked(ranked: number[], condition: number, beliefs: Float64Array, size: number): void {
  let place = ranked.length;
  while (place > 0 && beliefs[ranked[place - 1]] < beliefs[condition]) place--;
  if (place === size) return;
  ranked.splice(place, 0, condition);
  if (ranked.length > size) ranked.pop();
}
