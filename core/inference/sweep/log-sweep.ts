import type { Poll } from '../cancellation.ts';
import { logProbabilityOf, logSum, probabilitiesOf } from '../log-space.ts';
import type { Plan } from './plan.ts';
import type { ExactAnswer } from './sweep.ts';

/** A finding by its place, or a condition c as ~c. */
type Variable = number;

type Move =
  | { readonly kind: 'open' | 'close'; readonly variable: Variable; readonly logWeights: readonly [number, number] }
  | { readonly kind: 'link'; readonly condition: Variable; readonly finding: Variable; readonly strength: number };

/** The entries of all tables together: 64 MB, and about a second. */
const MAX_VOLUME = 2 ** 23;

/**
 * The sweep on logarithms, for evidence too unlikely for doubles. Nothing can underflow, but it is many times slower,
 * so it is kept plain: a condition too has a bit of the table while its links are applied. Gives nothing if too large.
 */
export function runLogSweep(plan: Plan, poll: Poll, asked: readonly number[]): ExactAnswer | undefined {
  const moves = movesOf(plan);
  const open: Variable[] = [];
  let volume = 0;
  const steps = moves.map((move) => {
    volume += 2 ** open.length;
    return stepOf(move, open);
  });
  if (volume > MAX_VOLUME) return undefined;

  const tables = [Float64Array.of(0)];
  for (const { size, nextSize, visit } of steps) {
    const [before, after] = [tables[tables.length - 1], new Float64Array(nextSize).fill(-Infinity)];
    eachEntry(size, poll, (from) =>
      visit(from, (to, weight) => (after[to] = logSum(after[to], before[from] + weight))),
    );
    tables.push(after);
  }

  /** The log chance of the evidence with each variable's bit clear and set when it opens. */
  const likelihoods = new Map<Variable, [number, number]>();
  let weights = Float64Array.of(0);
  for (let index = steps.length - 1; index >= 0; index--) {
    const [{ size, visit }, move, after] = [steps[index], moves[index], weights];
    const pair: [number, number] = [-Infinity, -Infinity];
    weights = new Float64Array(size).fill(-Infinity);
    eachEntry(size, poll, (from) => {
      visit(from, (to, weight) => (weights[from] = logSum(weights[from], after[to] + weight)));
      if (move.kind !== 'open') return;
      for (const bit of [0, 1]) pair[bit] = logSum(pair[bit], tables[index][from] + after[from + bit * size]);
    });
    if (move.kind === 'open') likelihoods.set(move.variable, pair);
  }

  const logOdds = plan.structure.problem.logOdds.map((prior, condition) => {
    const [without, given] = likelihoods.get(~condition) ?? [0, 0];
    return prior + (given - without);
  });
  return {
    probabilities: probabilitiesOf(logOdds),
    logOdds: asked.map((condition) => logOdds[condition]),
    logChancesWithout: plan.structure.problem.present.map((_, finding) => likelihoods.get(finding)?.[1] ?? -Infinity),
  };
}

function eachEntry(size: number, poll: Poll, action: (index: number) => void): void {
  for (let index = 0; index < size; index++) {
    if (index % 4096 === 0) poll();
    action(index);
  }
}

function movesOf({ structure, fixed, scopes, timeline }: Plan): Move[] {
  const { logOdds, present } = structure.problem;
  const moves: Move[] = [];
  function during(conditions: readonly number[], action: () => void): void {
    for (const condition of conditions) {
      const logWeights = [logProbabilityOf(-logOdds[condition]), logProbabilityOf(logOdds[condition])] as const;
      moves.push({ kind: 'open', variable: ~condition, logWeights });
    }
    action();
    for (const condition of conditions) moves.push({ kind: 'close', variable: ~condition, logWeights: [0, 0] });
  }
  const link = (condition: number, finding: number, strength: number): void =>
    void moves.push({ kind: 'link', condition: ~condition, finding, strength });

  function openFinding(finding: number): void {
    const { leak, conditions, strengths } = present[finding];
    let [logMiss, logHit] = [Math.log1p(-leak), Math.log(leak)];
    conditions.forEach((condition, index) => {
      if (logOdds[condition] < Infinity) return;
      logHit = logSum(logHit, logMiss + Math.log(strengths[index]));
      logMiss += Math.log1p(-strengths[index]);
    });
    moves.push({ kind: 'open', variable: finding, logWeights: [logMiss, logHit] });
    conditions.forEach((condition, index) => {
      if (strengths[index] === 0 || !Number.isFinite(logOdds[condition])) return;
      if (fixed.includes(condition)) link(condition, finding, strengths[index]);
      else if (structure.starts[condition] === 0) during([condition], () => link(condition, finding, strengths[index]));
    });
  }

  during(fixed, () =>
    timeline.events.forEach((finding, time) => {
      if (timeline.events.indexOf(finding) === time) openFinding(finding);
      else moves.push({ kind: 'close', variable: finding, logWeights: [-Infinity, 0] });
      for (const { findings, conditions } of scopes.filter((_, scope) => timeline.foldedAt[scope] === time)) {
        for (const condition of conditions) {
          const start = structure.starts[condition];
          during([condition], () =>
            findings.forEach((to, index) => link(condition, to, structure.strengths[start + index])),
          );
        }
      }
    }),
  );
  return moves;
}

interface LogStep {
  readonly size: number;
  readonly nextSize: number;
  /** Names each entry of the next table that this one leads to, with the log of the share that goes there. */
  readonly visit: (from: number, lead: (to: number, logWeight: number) => void) => void;
}

/** `open` lists the table's variables from the lowest bit up, and is brought up to date. */
function stepOf(move: Move, open: Variable[]): LogStep {
  const size = 2 ** open.length;
  if (move.kind === 'link') {
    const [cause, effect] = [1 << open.indexOf(move.condition), 1 << open.indexOf(move.finding)];
    const [logMiss, logHit] = [Math.log1p(-move.strength), Math.log(move.strength)];
    const visit: LogStep['visit'] = (from, lead) => {
      const acts = (from & (cause | effect)) === cause;
      lead(from, acts ? logMiss : 0);
      if (acts) lead(from | effect, logHit);
    };
    return { size, nextSize: size, visit };
  }
  const { variable, logWeights } = move;
  if (move.kind === 'open') {
    open.push(variable);
    return {
      size,
      nextSize: 2 * size,
      visit: (from, lead) => logWeights.forEach((weight, bit) => lead(from + bit * size, weight)),
    };
  }
  const place = open.indexOf(variable);
  open.splice(place, 1);
  const low = (1 << place) - 1;
  return {
    size,
    nextSize: size / 2,
    visit: (from, lead) => lead((from & low) | ((from >> 1) & ~low), logWeights[(from >> place) & 1]),
  };
}
