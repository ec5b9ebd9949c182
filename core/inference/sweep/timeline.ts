import { foldWork, mergedWork, OPENING_WORK, slowdownAt } from './costs.ts';
import type { Scope } from './scopes.ts';

/** When each finding opens and closes. Event t leaves a table of `sizes[t]` entries. */
export interface Timeline {
  /** The finding of each event. Its first event opens it and its second closes it. */
  readonly events: readonly number[];
  readonly sizes: readonly number[];
  /** For each scope, the event after which it is folded in. */
  readonly foldedAt: readonly number[];
  readonly peak: number;
  readonly work: number;
}

/** Turns closing orders into timelines. Two findings are neighbours if some scope has both. */
export class FindingGraph {
  readonly count: number;
  readonly scopes: readonly Scope[];
  /** Each finding is one of its own neighbours. */
  private readonly neighbours: number[][] = [];
  /** For each pair of findings, the work for each table entry of the scopes that have both. */
  private readonly shared: number[];
  private readonly loads: number[] = [];
  private readonly scopeWork: number[] = [];
  /** The work that planning has taken so far. */
  effort = 0;

  constructor(count: number, scopes: readonly Scope[]) {
    this.count = count;
    this.scopes = scopes;
    const shared = (this.shared = new Array<number>(count * count).fill(-0));
    for (const { findings, conditions } of scopes) {
      const { length } = findings;
      // Most pairs end up merged into a larger scope.
      const work = length === 2 ? 0.7 : Math.min(conditions.length * foldWork(length), mergedWork(length));
      this.scopeWork.push(work);
      for (let a = 1; a < length; a++) for (let b = 0; b < a; b++) shared[findings[a] * count + findings[b]] += work;
      this.effort += 10 + length * length;
    }
    for (let finding = 0; finding < count; finding++) {
      const neighbours = [finding];
      let load = 0;
      for (let other = 0; other < count; other++) {
        if (other > finding) shared[finding * count + other] = shared[other * count + finding];
        if (shared[finding * count + other] > 0) neighbours.push(other);
        load += shared[finding * count + other];
      }
      this.neighbours.push(neighbours);
      this.loads.push(load);
    }
    this.effort += 4 * count * count;
  }

  leastConnected(): number[] {
    const { neighbours } = this;
    return neighbours.map((_, finding) => finding).sort((a, b) => neighbours[a].length - neighbours[b].length);
  }

  /**
   * A closing order that always takes the finding with the fewest unopened neighbours, then the least work left.
   * `first` overrides the first choice. `roughWork` compares such orders at less cost than their timelines.
   */
  greedyOrder(first = -1): { order: number[]; roughWork: number } {
    const { count, neighbours, shared } = this;
    const penalty = 1e6;
    const scores = this.loads.map((load, finding) => load + penalty * neighbours[finding].length);
    const isOpen = new Array<boolean>(count).fill(false);
    const order: number[] = [];
    let size = 1;
    let roughWork = 0;
    while (order.length < count) {
      let next = 0;
      for (let finding = 1; finding < count; finding++) if (scores[finding] < scores[next]) next = finding;
      if (first >= 0 && order.length === 0) next = first;
      for (const neighbour of neighbours[next]) {
        scores[neighbour] -= shared[next * count + neighbour];
        if (isOpen[neighbour]) continue;
        isOpen[neighbour] = true;
        size *= 2;
        for (const other of neighbours[neighbour]) scores[other] -= penalty;
      }
      roughWork += size * (4 + scores[next]);
      size /= 2;
      scores[next] = Infinity;
      order.push(next);
    }
    this.effort += 6 * count * count;
    return { order, roughWork };
  }

  /**
   * Opens each finding as late as the closing order allows. Of those that open together, the ones that share most with
   * the next findings to close go first, which lets that work be done while the table is still small.
   */
  timeline(order: readonly number[]): Timeline {
    const { count, neighbours, shared } = this;
    const urgency = new Array<number>(count).fill(NaN);
    const events: number[] = [];
    for (let place = 0; place < count; place++) {
      const start = events.length;
      for (const finding of neighbours[order[place]]) {
        if (urgency[finding] >= 0) continue;
        let sum = 0;
        for (let later = Math.min(count - 1, place + 7); later >= place; later--) {
          sum = sum / 2 + shared[finding * count + order[later]];
        }
        urgency[finding] = finding === order[place] ? Infinity : sum;
        let at = events.push(finding) - 1;
        for (; at > start && urgency[events[at - 1]] < urgency[finding]; at--) events[at] = events[at - 1];
        events[at] = finding;
      }
      events.push(order[place]);
    }
    return this.price(events);
  }

  /** Each scope is folded in where the table is smallest while all of its findings are open. */
  private price(events: readonly number[]): Timeline {
    const { count, scopes, scopeWork } = this;
    const opens = new Array<number>(count).fill(-1);
    const closes = opens.slice();
    const sizes: number[] = [];
    let size = 1;
    let peak = 1;
    let work = 0;
    for (let time = 0; time < events.length; time++) {
      const isOpening = opens[events[time]] < 0;
      (isOpening ? opens : closes)[events[time]] = time;
      size *= isOpening ? 2 : 0.5;
      if (isOpening) work += OPENING_WORK * size;
      peak = Math.max(peak, size);
      sizes.push(size);
    }
    const foldedAt = new Array<number>(scopes.length);
    for (let scope = 0; scope < scopes.length; scope++) {
      const { findings } = scopes[scope];
      let best = 0;
      let end = events.length;
      for (let link = 0; link < findings.length; link++) {
        best = Math.max(best, opens[findings[link]]);
        end = Math.min(end, closes[findings[link]]);
      }
      for (let time = best + 1; time < end; time++) if (sizes[time] < sizes[best]) best = time;
      foldedAt[scope] = best;
      work += sizes[best] * scopeWork[scope];
    }
    this.effort += count * (60 + count) + 1.5 * scopes.length * count;
    return { events, sizes, foldedAt, peak, work: work * slowdownAt(peak) };
  }
}
