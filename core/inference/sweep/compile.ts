import { foldWork, mergedWork } from './costs.ts';
import { ClosingFoldStep, FoldStep } from './fold-steps.ts';
import type { Step } from './passes.ts';
import { closingOrderOf, type Plan } from './plan.ts';
import type { Scope } from './scopes.ts';
import { CloseStep, MergedStep, OpenStep, type Sweep } from './steps.ts';

/** Work that a merged step takes whatever the table's size, in table entries and by itself. */
const MERGED_EXTRA_ENTRIES = 24;
const MERGED_EXTRA_WORK = 150;

/** On tables this small, looking for merges takes longer than it saves. */
const LARGEST_UNMERGED = 32;

/** Below these, a closing step takes longer to make than it saves. */
const SMALLEST_CLOSING_FOLD = 512;
const FEWEST_CLOSING_LINKS = 3;

/** The table's bits lie in the reverse of their findings' closing order, so the one to close is always the highest. */
export function compile(plan: Plan, sweep: Sweep): Step[] {
  const { events, foldedAt } = plan.timeline;
  // Not by `map`, whose arrays change their kind once it is compiled, which has their readers compiled again.
  const scopesAt = new Array<Scope[]>(events.length);
  for (let time = 0; time < events.length; time++) scopesAt[time] = [];
  for (let index = 0; index < plan.scopes.length; index++) scopesAt[foldedAt[index]].push(plan.scopes[index]);
  const closingOrder = closingOrderOf(plan.timeline);
  const bitOf = new Array<number>(closingOrder.length).fill(0);
  const steps: Step[] = [];
  let size = 1;
  let closed = 0;
  let closer: Scope | undefined;
  for (let time = 0; time < events.length; time++) {
    const finding = events[time];
    if (bitOf[finding] > 0) {
      steps.push(
        closer
          ? new ClosingFoldStep(sweep, size, closer.conditions[0], bitsOf(closer, bitOf, size, size - 1))
          : new CloseStep(size),
      );
      size >>= 1;
      closed++;
    } else {
      let bit = size;
      for (let place = closed; closingOrder[place] !== finding; place++) {
        if (bitOf[closingOrder[place]] > 0) bit >>= 1;
        bitOf[closingOrder[place]] <<= 1;
      }
      bitOf[finding] = bit;
      steps.push(new OpenStep(sweep, size, finding, bit));
      size <<= 1;
    }
    closer = undefined;
    if (size <= LARGEST_UNMERGED) {
      addFolds(steps, sweep, size, scopesAt[time], bitOf);
      continue;
    }
    const groups = groupsOf(scopesAt[time], bitOf, size);
    const closesNext = size >= SMALLEST_CLOSING_FOLD && bitOf[events[time + 1]] > 0;
    const last = closesNext ? takeLast(groups, size >> 1) : undefined;
    for (const group of groups) {
      if (group.isMerged) steps.push(mergedStep(sweep, size, group, bitOf, false));
      else addFolds(steps, sweep, size, group.scopes, bitOf);
    }
    if (last?.isMerged) steps.push(mergedStep(sweep, size, last, bitOf, true));
    else closer = last?.scopes[0];
  }
  return steps;
}

/** Takes out the group that gains most by coming just before `closing` closes, when half of its result is not needed. */
function takeLast(groups: Group[], closing: number): Group | undefined {
  let best = -1;
  let most = 0;
  for (let index = 0; index < groups.length; index++) {
    const { mask, isMerged, scopes, work } = groups[index];
    const links = bitCount(mask);
    const fits = isMerged ? links > 2 : links >= FEWEST_CLOSING_LINKS && scopes[0].conditions.length === 1;
    if (!fits || mask < closing || work <= most) continue;
    best = index;
    most = work;
  }
  return best < 0 ? undefined : groups.splice(best, 1)[0];
}

function mergedStep(
  sweep: Sweep,
  size: number,
  { mask, scopes }: Group,
  bitOf: readonly number[],
  isLast: boolean,
): Step {
  return new MergedStep(sweep, size, mask, addFolds([], sweep, 1 << bitCount(mask), scopes, bitOf, mask), isLast);
}

/** Adds a step for each condition, on a table that has only the bits of `mask`. */
function addFolds(
  steps: Step[],
  sweep: Sweep,
  size: number,
  scopes: readonly Scope[],
  bitOf: readonly number[],
  mask = size - 1,
): Step[] {
  for (const scope of scopes) {
    const bits = bitsOf(scope, bitOf, size, mask);
    for (const condition of scope.conditions) steps.push(new FoldStep(sweep, size, condition, bits));
  }
  return steps;
}

function bitsOf({ findings }: Scope, bitOf: readonly number[], size: number, mask: number): number[] {
  const bits = new Array<number>(findings.length);
  for (let link = 0; link < bits.length; link++) {
    const bit = bitOf[findings[link]];
    bits[link] = mask === size - 1 ? bit : 1 << bitCount(mask & (bit - 1));
  }
  return bits;
}

interface Group {
  readonly scopes: Scope[];
  mask: number;
  isMerged: boolean;
  /** The work for each entry of folding its conditions one by one, and the work of the group as it stands. */
  folding: number;
  work: number;
}

/** Puts each scope, largest first, where it adds the least work: alone, merged by itself, or merged into a group. */
function groupsOf(scopes: readonly Scope[], bitOf: readonly number[], size: number): Group[] {
  const groups: Group[] = [];
  for (const scope of scopes) {
    let mask = 0;
    for (const finding of scope.findings) mask |= bitOf[finding];
    const folding = scope.conditions.length * foldWork(scope.findings.length);
    const merged = workIfMerged(mask, folding, size);
    let added = Math.min(merged, folding * size);
    let host: Group | undefined;
    for (const group of groups) {
      const extra = workIfMerged(group.mask | mask, group.folding + folding, size) - group.work;
      if (extra < added) {
        added = extra;
        host = group;
      }
    }
    if (host) {
      host.scopes.push(scope);
      host.mask |= mask;
      host.isMerged = true;
      host.folding += folding;
      host.work += added;
    } else {
      groups.push({ scopes: [scope], mask, isMerged: added === merged, folding, work: added });
    }
  }
  return groups;
}

function workIfMerged(mask: number, folding: number, size: number): number {
  const findings = bitCount(mask);
  return (
    mergedWork(findings) * (size + (MERGED_EXTRA_ENTRIES << findings) / 4) +
    folding * (1 << findings) +
    MERGED_EXTRA_WORK
  );
}

function bitCount(mask: number): number {
  const pairs = mask - ((mask >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
