import type { Poll } from '../cancellation.ts';
import { memory } from './kernels/memory.ts';

const PAGE_ENTRIES = 512;
const GAP_ENTRIES = 72;

/** One linear step from a table to the next. Tables are given by their offsets in `memory`. */
export interface Step {
  /** The entries of the table that it reads. */
  readonly size: number;
  forward(from: number, to: number): void;
  /** Takes `weights` back through the step, in place. `from` is the table that it read; it may overwrite `spare`. */
  backward(from: number, weights: number, spare: number): void;
}

/** Tables that lie a multiple of 4 kB apart crowd each other out of the cache, so a gap follows each large one. */
export function spanOf(size: number): number {
  return size < PAGE_ENTRIES ? size : size + GAP_ENTRIES;
}

/** Runs steps from the table at `at`, keeping each table after the one before. Gives the offset of the last. */
export function forwardKeeping(steps: readonly Step[], at: number): number {
  for (const step of steps) step.forward(at, (at += spanOf(step.size)));
  return at;
}

/** Goes back over the tables that `forwardKeeping` left, from the offset that it gave. */
export function backwardOver(steps: readonly Step[], end: number, weights: number): void {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    const from = end - spanOf(step.size);
    step.backward(from, weights, end);
    end = from;
  }
}

/** The room for a sweep with checkpoints. */
interface Room {
  /** The span of the largest table. */
  readonly peak: number;
  /** A table for the weights, and one to step through between checkpoints. */
  readonly weights: number;
  readonly spare: number;
  readonly limit: number;
  readonly poll: Poll;
}

/**
 * Runs steps forward from the table at `at` and then back. `atEnd` sees the last table and sets the weights.
 * Where the tables do not all fit, it keeps one as a checkpoint, does the steps after it, and then those before it
 * again.
 */
export function sweepBothWays(steps: readonly Step[], at: number, room: Room, atEnd?: (last: number) => void): void {
  let volume = 0;
  for (const step of steps) volume += spanOf(step.size);
  if (at + volume + room.peak <= room.limit || steps.length === 1) {
    touch(at + volume + room.peak, room.poll);
    const end = forwardKeeping(steps, at);
    atEnd?.(end);
    backwardOver(steps, end, room.weights);
    return;
  }
  const checkpoint = at + spanOf(steps[0].size);
  const slots = Math.floor((room.limit - checkpoint) / room.peak) - 2;
  // With no room for another checkpoint, it takes off one step at a time.
  const before = slots > 0 ? room.peak * tablesBeforeCheckpoint(volume / room.peak, slots + 1) : Infinity;
  let split = 1;
  for (let passed = spanOf(steps[0].size); split < steps.length - 1; split++) {
    if ((passed += spanOf(steps[split].size)) > before) break;
  }
  touch(checkpoint + room.peak, room.poll);
  for (let index = 0, from = at; index < split; index++) {
    const to = (split - index) % 2 === 1 ? checkpoint : room.spare;
    steps[index].forward(from, to);
    from = to;
  }
  sweepBothWays(steps.slice(split), checkpoint, room, atEnd);
  sweepBothWays(steps.slice(0, split), at, room);
}

/**
 * Binomial checkpointing (Griewank 1992): s slots serve C(s + r, r) steps if each may run forward r times. The steps
 * before the checkpoint have a run less to spare, and those after it a slot less.
 */
function tablesBeforeCheckpoint(tables: number, slots: number): number {
  let runs = 1;
  let withRunLess = 1;
  while ((withRunLess * (slots + runs)) / runs < tables) withRunLess *= (slots + runs) / runs++;
  const withBothLess = (withRunLess * slots) / (slots + runs - 1);
  return Math.min(withRunLess, tables - withBothLess);
}

let touched = 0;

/** The first write to a page is slow, so a pass over new memory could outlast a cancellation. This does it ahead. */
function touch(end: number, poll: Poll): void {
  for (; touched < Math.min(end, memory.length); touched += PAGE_ENTRIES) {
    memory[touched] *= 1;
    poll();
  }
}
