import type { Poll } from '../cancellation.ts';
import type { Problem } from '../problem.ts';
import { memory, shares, sums } from './kernels/memory.ts';
import { move, moveBack } from './kernels/move.ts';
import { open, openBack } from './kernels/open.ts';
import { backwardOver, forwardKeeping, type Step } from './passes.ts';

/**
 * What the steps of one sweep share. They add the chance of the present findings without condition c to `memory[2c]`,
 * and that with it to `memory[2c + 1]`.
 */
export interface Sweep {
  readonly problem: Problem;
  /** As in `Structure`, but a fixed condition is in no scope. */
  readonly starts: Int32Array;
  readonly strengths: readonly number[];
  /** Each condition's probability before the present findings. */
  readonly chances: Float64Array;
  /** Result: for each finding, the chance of the other present findings. */
  readonly withoutFinding: number[];
  readonly poll: Poll;
  /** The first unused offset in `memory`. */
  free: number;
}

/** Passes over smaller tables are too short to be worth a poll each. */
export const POLLED_SIZE = 1024;

function take(sweep: Sweep, entries: number): number {
  return (sweep.free += entries) - entries;
}

/** Opens a finding. Its own causes are the leak and the conditions in no scope; they act as one larger leak. */
export class OpenStep implements Step {
  readonly size: number;
  private readonly sweep: Sweep;
  private readonly finding: number;
  private readonly bit: number;
  /** The chances that the own causes miss and hit, before each link and after the last. */
  private readonly history: number;
  private readonly last: number;

  constructor(sweep: Sweep, size: number, finding: number, bit: number) {
    this.size = size;
    this.sweep = sweep;
    this.finding = finding;
    this.bit = bit;
    const { chances, starts, problem } = sweep;
    const { leak, conditions, strengths } = problem.present[finding];
    let at = (this.history = take(sweep, 2 * conditions.length + 2));
    let miss = 1 - leak;
    let hit = leak;
    for (let link = 0; link < conditions.length; link++, at += 2) {
      if (starts[conditions[link]] > 0) continue;
      memory[at] = miss;
      memory[at + 1] = hit;
      const chance = strengths[link] * chances[conditions[link]];
      hit += miss * chance;
      miss *= 1 - chance;
    }
    memory[at] = miss;
    memory[at + 1] = hit;
    this.last = at;
  }

  forward(from: number, to: number): void {
    this.prepare();
    open(from, to, this.size, this.bit);
  }

  backward(from: number, weights: number): void {
    const { chances, starts, problem, withoutFinding } = this.sweep;
    this.prepare();
    openBack(from, weights, this.size, this.bit);
    let ifMissed = sums[0];
    const ifHit = sums[1];
    withoutFinding[this.finding] += ifHit;
    const { conditions, strengths } = problem.present[this.finding];
    for (let link = conditions.length - 1; link >= 0; link--) {
      const condition = conditions[link];
      const strength = strengths[link];
      if (starts[condition] > 0 || strength === 0) continue;
      const at = this.history + 2 * link;
      const without = memory[at] * ifMissed + memory[at + 1] * ifHit;
      memory[2 * condition] += without;
      memory[2 * condition + 1] += (1 - strength) * without + strength * ifHit;
      const chance = strength * chances[condition];
      ifMissed = (1 - chance) * ifMissed + chance * ifHit;
    }
  }

  private prepare(): void {
    this.sweep.poll();
    shares[0] = memory[this.last];
    shares[1] = memory[this.last + 1];
  }
}

/** Closes the finding of the highest bit, keeping the half of the table in which it has been caused. */
export class CloseStep implements Step {
  readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  forward(from: number, to: number): void {
    const half = this.size >> 1;
    memory.copyWithin(to, from + half, from + this.size);
  }

  backward(_from: number, weights: number): void {
    const half = this.size >> 1;
    memory.copyWithin(weights + half, weights, weights + half).fill(0, weights, weights + half);
  }
}

/**
 * Folds in several conditions at once. They are first swept into a small table over the u findings of `mask`. Spread
 * out to the 3ᵘ ways in which those bits can change, it is applied to the large table nine ways at a time.
 */
export class MergedStep implements Step {
  readonly size: number;
  private readonly sweep: Sweep;
  private readonly mask: number;
  private readonly parts: readonly Step[];
  private readonly small: number;
  private readonly moves: number;
  private readonly blocks: number;
  private readonly firstBlock: number;

  /** With `isLast`, the highest bit closes next, so the blocks that leave it clear, the first third, are left out. */
  constructor(sweep: Sweep, size: number, mask: number, parts: readonly Step[], isLast: boolean) {
    this.size = size;
    this.sweep = sweep;
    this.mask = mask;
    this.parts = parts;
    const smallSize = parts[0].size;
    const first = take(sweep, (parts.length + 2) * smallSize);
    for (let i = 0; i < smallSize; i++) memory[first + i] = i === 0 ? 1 : 0;
    this.small = forwardKeeping(parts, first);
    let blocks = 1;
    for (let rest = smallSize; rest > 4; rest >>= 1) blocks *= 3;
    this.blocks = blocks;
    this.firstBlock = isLast ? (blocks / 3) | 0 : 0;
    this.moves = take(sweep, 9 * blocks);
    spread(this.small, smallSize, this.moves, 9 * blocks);
  }

  /** In this order, the block that leaves a part of the table in its place comes first and can replace it. */
  forward(from: number, to: number): void {
    for (let block = this.blocks - 1; block >= this.firstBlock; block--) {
      if (this.size >= POLLED_SIZE) this.sweep.poll();
      const before = bitsWithDigit(block, this.mask, 2);
      const added = bitsWithDigit(block, this.mask, 1);
      move(from + before, to + before + added, this.size, this.mask, this.moves + 9 * block, added > 0);
    }
  }

  /** In this order, each part of the weights is replaced only after its last use. */
  backward(from: number, weights: number): void {
    if (this.firstBlock > 0) memory.fill(0, this.moves, this.moves + 9 * this.firstBlock);
    for (let block = this.firstBlock; block < this.blocks; block++) {
      if (this.size >= POLLED_SIZE) this.sweep.poll();
      const before = bitsWithDigit(block, this.mask, 2);
      const after = before + bitsWithDigit(block, this.mask, 1);
      moveBack(weights + after, from + before, weights + before, this.size, this.mask, this.moves + 9 * block);
    }
    const smallSize = this.parts[0].size;
    gather(this.small + smallSize, smallSize, this.moves, 9 * this.blocks);
    backwardOver(this.parts, this.small, this.small + smallSize);
  }
}

/** The bits of `mask`, past its two lowest, whose place has this digit when `block` is written in base 3. */
function bitsWithDigit(block: number, mask: number, digit: number): number {
  let bits = 0;
  let rest = mask & (mask - 1);
  for (; block > 0; block = (block / 3) | 0) {
    rest &= rest - 1;
    if (block % 3 === digit) bits |= rest & -rest;
  }
  return bits;
}

/** A bit stays clear if the small table misses it, is set now if it hits, and stays set either way. */
function spread(table: number, size: number, moves: number, count: number): void {
  const third = (count / 3) | 0;
  if (size === 2) {
    memory[moves] = memory[table];
    memory[moves + 1] = memory[table + 1];
  } else {
    spread(table, size >> 1, moves, third);
    spread(table + (size >> 1), size >> 1, moves + third, third);
  }
  for (let at = moves; at < moves + third; at++) memory[at + 2 * third] = memory[at] + memory[at + third];
}

/** The transpose of `spread`. */
function gather(table: number, size: number, moves: number, count: number): void {
  const third = (count / 3) | 0;
  for (let at = moves; at < moves + third; at++) {
    memory[at] += memory[at + 2 * third];
    memory[at + third] += memory[at + 2 * third];
  }
  if (size === 2) {
    memory[table] = memory[moves];
    memory[table + 1] = memory[moves + 1];
  } else {
    gather(table, size >> 1, moves, third);
    gather(table + (size >> 1), size >> 1, moves + third, third);
  }
}
