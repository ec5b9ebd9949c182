import { createRandom } from '../../random.ts';
import type { Poll } from '../cancellation.ts';
import type { Scope, Structure } from './scopes.ts';
import { FindingGraph, type Timeline } from './timeline.ts';

/** How to sweep one problem, and what that will cost. */
export interface Plan {
  readonly structure: Structure;
  /**
   * Conditions that are fixed as absent and as present in turn, with a sweep for each combination. One that explains
   * most of the findings would otherwise hold them all open at once.
   */
  readonly fixed: readonly number[];
  /** The scopes of the other conditions. */
  readonly scopes: readonly Scope[];
  readonly timeline: Timeline;
  /** Of all its sweeps together. */
  readonly work: number;
}

/** 32 MB. One pass over it takes a few milliseconds, which bounds the wait for a cancellation. */
const MAX_TABLE = 2 ** 22;
const MAX_FIXED = 20;
const MAX_FINDINGS = 1000;

/** The search may take this share of the work of the best plan so far, up to a fixed amount. */
const SEARCH_SHARE = 0.03;
const MAX_EFFORT = 3e6;

/** Searches for a cheap plan. The closing order from the plan of a like problem takes the place of most of the search. */
export function planSweep(structure: Structure, poll: Poll, closingOrder?: readonly number[]): Plan | undefined {
  if (structure.problem.present.length > MAX_FINDINGS) return undefined;
  const { graph, fixed, timeline: start } = chooseFixed(structure, poll, closingOrder);
  if (start.peak > MAX_TABLE) return undefined;
  const timeline = closingOrder ? start : improve(graph, start, 2 ** fixed.length, poll);
  return { structure, fixed, scopes: graph.scopes, timeline, work: workOf(structure, fixed, timeline) };
}

function workOf({ setUpWork }: Structure, fixed: readonly number[], timeline: Timeline): number {
  return 2 ** fixed.length * (setUpWork + timeline.work);
}

interface Start {
  readonly graph: FindingGraph;
  readonly fixed: readonly number[];
  readonly timeline: Timeline;
  readonly work: number;
}

/** Tries fixing no condition, then the one that costs most to fold, and so on, each time with a greedy order. */
function chooseFixed(structure: Structure, poll: Poll, closingOrder?: readonly number[]): Start {
  function startWith(fixed: readonly number[], scopes: readonly Scope[]): Start {
    poll();
    const graph = new FindingGraph(structure.problem.present.length, scopes);
    const timeline = graph.timeline(closingOrder ?? graph.greedyOrder().order);
    const work = timeline.peak > MAX_TABLE ? Infinity : workOf(structure, fixed, timeline);
    return { graph, fixed, timeline, work };
  }

  let latest = startWith([], structure.scopes);
  let best = latest;
  for (let effort = latest.graph.effort; effort < MAX_EFFORT; effort += latest.graph.effort) {
    if (best.work < 2 ** (latest.fixed.length + 1) * structure.setUpWork + 2 * effort) break;
    const next = costliestScope(latest);
    if (!next || latest.fixed.length + next.conditions.length > MAX_FIXED) break;
    const setsThePeak = 2 ** next.findings.length >= best.timeline.peak / 2;
    if (!setsThePeak && effort > (best.work * SEARCH_SHARE) / 8) break;
    const rest = latest.graph.scopes.filter((scope) => scope !== next);
    latest = startWith([...latest.fixed, ...next.conditions], rest);
    if (latest.work < best.work) best = latest;
  }
  return best;
}

function costliestScope({ graph, timeline }: Start): Scope | undefined {
  let costliest: Scope | undefined;
  let most = 0;
  graph.scopes.forEach((scope, index) => {
    const links = scope.findings.length;
    const cost = timeline.sizes[timeline.foldedAt[index]] * links * links;
    if (scope.conditions.length >= links || cost <= most) return;
    costliest = scope;
    most = cost;
  });
  return costliest;
}

/** Greedy orders from other first findings, then the best one mirrored, then random moves that are kept if they help. */
function improve(graph: FindingGraph, start: Timeline, sweeps: number, poll: Poll): Timeline {
  let best = start;
  const allowance = (): number => Math.min(MAX_EFFORT, sweeps * best.work * SEARCH_SHARE);
  function consider(order: readonly number[]): Timeline {
    poll();
    const timeline = graph.timeline(order);
    if (timeline.work <= best.work && timeline.peak <= MAX_TABLE) best = timeline;
    return timeline;
  }

  if (graph.effort > allowance()) return best;
  let greedy = { order: closingOrderOf(start), roughWork: Infinity };
  for (const first of graph.leastConnected()) {
    const other = graph.greedyOrder(first);
    if (other.roughWork < greedy.roughWork) greedy = other;
    if (graph.effort > Math.min(2 * allowance(), MAX_EFFORT / 2)) break;
  }
  consider(mirroredOrder(consider(mirroredOrder(consider(greedy.order)))));

  if (graph.effort > allowance()) return best;
  const random = createRandom(graph.count);
  const earlyPlace = (): number => Math.floor(random() ** 2 * graph.count);
  while (graph.effort < allowance()) {
    const order = random() < 0.5 ? closingOrderOf(best) : mirroredOrder(best);
    const [finding] = order.splice(earlyPlace(), 1);
    order.splice(earlyPlace(), 0, finding);
    consider(order);
  }
  return best;
}

export function closingOrderOf({ events, sizes }: Timeline): number[] {
  const order: number[] = [];
  for (let time = 1; time < events.length; time++) if (sizes[time] < sizes[time - 1]) order.push(events[time]);
  return order;
}

/** A timeline costs the same when it is run backwards, so its openings in reverse are another good closing order. */
function mirroredOrder({ events, sizes }: Timeline): number[] {
  return events.filter((_, time) => time === 0 || sizes[time] > sizes[time - 1]).reverse();
}
