import type { Poll } from '../cancellation.ts';
import { memory } from './kernels/memory.ts';

/** One linear step from a table to the next. Tables are given by their offsets in `memory`. */
export interface Step {
  /** The entries of the table that it reads. */
  readonly size: number;
  forward(from: number, to: number): void;
  /** Takes `weights` back through the step, in place. `from` is the table that it read; it may overwrite `spare`. */
  backward(from: number, weights: number, spare: number): void;
}

/** Runs steps from the table at `at`, keeping each table after the one before. Gives the offset of the last. */
export function forwardKeeping(steps: readonly Step[], at: number): number {
  for (const step of steps) step.forward(at, (at += step.size));
  return at;
}

/** Goes back over the tables that `forwardKeeping` left, from the offset that it gave. */
export function backwardOver(steps: readonly Step[], end: number, weights: number): void {
  for (let index = steps.length - 1; index >= 0; index--) {
    const step = steps[index];
    step.backward(end - step.size, weights, end);
    end -= step.size;
  }
}

/** The room for a sweep with checkpoints. */
interface Room {
  /** The entries of the largest table. */
  readonly peak: number;
  /** A table for the weights, and one to step through between checkpoints. */
  readonly weights: number;
  readonly spare: number;
  readonly limit: number;
  readonly poll: Poll;
}

/**
 * Runs steps forward from the table at `at` and then back. `atEnd` sees the last table and sets the weights.
 * Where the tables do not all fit, it keeps one at the half-way point, does the second half, and then the first half
 * again. Memory then grows with the logarithm of their volume, and fresh memory costs more than the repeated steps do.
 */
export function sweepBothWays(steps: readonly Step[], at: number, room: Room, atEnd?: (last: number) => void): void {
  let volume = 0;
  for (const step of steps) volume += step.size;
  if (at + volume + room.peak <= room.limit || steps.length === 1) {
    touch(at + volume + room.peak, room.poll);
    const end = forwardKeeping(steps, at);
    atEnd?.(end);
    backwardOver(steps, end, room.weights);
    return;
  }
  let half = 1;
  for (let passed = steps[0].size; half < steps.length - 1 && 2 * passed + steps[half].size < volume; half++) {
    passed += steps[half].size;
  }
  const checkpoint = at + steps[0].size;
  // With no room left to halve again, it takes off one step at a time.
  if (checkpoint + steps[half].size + 2 * room.peak > room.limit) half = steps.length - 1;
  touch(checkpoint + room.peak, room.poll);
  for (let index = 0, from = at; index < half; index++) {
    const to = (half - index) % 2 === 1 ? checkpoint : room.spare;
    steps[index].forward(from, to);
    from = to;
  }
  sweepBothWays(steps.slice(half), checkpoint, room, atEnd);
  sweepBothWays(steps.slice(0, half), at, room);
}

const PAGE_ENTRIES = 512;
let touched = 0;

/** The first write to a page is slow, so a pass over new memory could outlast a cancellation. This does it ahead. */
function touch(end: number, poll: Poll): void {
  for (; touched < Math.min(end, memory.length); touched += PAGE_ENTRIES) {
    memory[touched] *= 1;
    poll();
  }
}
