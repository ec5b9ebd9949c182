import type { Poll } from '../cancellation.ts';
import type { Posteriors, Problem } from '../problem.ts';
import { runChains, startChains } from './chains.ts';
import { spaceOf } from './space.ts';
import { estimateOf, Tally } from './tally.ts';

/** The work of each round, in the units of the exact engine's cost model. The first is short, to answer at once. */
const ROUNDS = [8e6, 3e7, 6e7, 1e8, 2e8];
const BURN_IN_WORK = 3e6;

/** Steps cost more with more links, and more findings need more of them, so cases far past 100 findings get longer rounds. */
const USUAL_SIZE = 2e6;
const MAX_STRETCH = 10;

/** The sampler stops early once every margin is below this. */
const FINE_MARGIN = 0.002;

/** Ever better estimates of the posteriors. */
export function* estimates(problem: Problem, poll: Poll, start?: Float64Array): Generator<Posteriors, void> {
  const space = spaceOf(problem, 2, poll);
  const chains = startChains(space, poll, start);
  runChains(chains, BURN_IN_WORK, poll);
  const stretch = Math.min(MAX_STRETCH, Math.max(1, (space.linkCount * space.findings.length) / USUAL_SIZE));
  let tallies: Tally[] = [];
  for (const [round, work] of ROUNDS.entries()) {
    // The first two rounds may still lean towards the start, so the later ones leave them out.
    if (round < 3) tallies = chains.map(() => new Tally(space));
    runChains(chains, round === 0 ? work : stretch * work, poll, (chain, index) => tallies[index].add(chain));
    const estimate = estimateOf(problem, space, tallies);
    yield { engine: 'sampler', ...estimate };
    if (round > 1 && estimate.margins.every((margin) => margin < FINE_MARGIN)) return;
  }
}
