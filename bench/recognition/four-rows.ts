import type { TopLevelSpec } from 'vega-lite';
import { meanKl, topConditions, topSimilarity } from '../../core/recognition/metrics.ts';
import type { Comparison } from './scores.ts';

/** One consultation: its true conditions, and both engines' answers after each finding. */
export interface Trace {
  readonly conditions: readonly number[];
  readonly steps: readonly Comparison[];
}

const OUTSIDE_TOP_TEN = 11;

/** The thesis's figures 4.2 and 6.2: a column for each consultation; probability, rank, similarity and divergence. */
export function fourRowChart(title: string, traces: readonly Trace[]): TopLevelSpec {
  return {
    title,
    background: 'white',
    hconcat: traces.map(({ conditions, steps }) => {
      const truths = steps.flatMap(({ exact, estimate }, step) =>
        Object.entries({ Exact: exact, Network: estimate }).flatMap(([series, probabilities]) =>
          conditions.map((condition, place) => ({
            step: step + 1,
            series,
            place,
            Probability: probabilities[condition],
            Rank: topConditions(probabilities).indexOf(condition) + 1 || OUTSIDE_TOP_TEN,
          })),
        ),
      );
      const similarities = steps.flatMap(({ exact, estimate }, step) =>
        Object.entries(topSimilarity(exact, estimate)).map(([name, count]) => ({
          step: step + 1,
          series: name.toUpperCase(),
          'Of the top ten': count as number,
        })),
      );
      const divergences = steps.map(({ exact, estimate }, step) => ({
        step: step + 1,
        series: 'Network',
        'Mean KL in bits': meanKl(exact, estimate),
      }));
      return {
        title: `${conditions.length} true condition${conditions.length === 1 ? '' : 's'}`,
        vconcat: [
          row(truths, 'Probability', [0, 1]),
          row(truths, 'Rank', [OUTSIDE_TOP_TEN, 1]),
          row(similarities, 'Of the top ten', [0, 10]),
          row(divergences, 'Mean KL in bits'),
        ],
      };
    }),
  };
}

type Row = Extract<Extract<TopLevelSpec, { vconcat: unknown }>['vconcat'][number], { mark: unknown }>;

function row(values: object[], field: string, domain?: number[]): Row {
  return {
    width: 260,
    height: 110,
    data: { values },
    mark: { type: 'line', opacity: 0.75 },
    encoding: {
      x: { field: 'step', type: 'quantitative', title: 'Present findings', scale: { zero: false, nice: false } },
      y: { field, type: 'quantitative', scale: { domain }, axis: { format: '.3~g' } },
      color: { field: 'series', type: 'nominal', title: null },
      strokeDash: { field: 'place', type: 'nominal', legend: null },
    },
  };
}
