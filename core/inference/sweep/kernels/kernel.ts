/**
 * The sweep's inner loops are kernels: each runs once over tables that lie at given offsets in `memory`. A table's index
 * has a bit for each open finding, set if the finding has been caused. Kernels only add and multiply entries, which are
 * never negative. They take two entries at a time, so the lowest bit, the lane bit, needs variants of its own.
 *
 * Forward tables hold the chance of each state. The backward table, the weights, holds the chance that the rest of the
 * sweep causes every finding still missing from that state, so each backward kernel is its forward one transposed.
 */
import {
  and,
  assemble,
  Body,
  createHeap,
  int,
  type Int,
  load,
  loadInt,
  loadTwice,
  multiply,
  multiplyAdd,
  not,
  or,
  type Pair,
  plus,
  shiftLeft,
  total,
} from './assembler.ts';

const ENTRIES = 2 ** 25;
const [SHARES, SUMS, BITS, TABLES] = [0, 64, 96, 128];

/** It fixes the most that a sweep can take at 256 MB. The system backs only the pages that are written. */
const heap = createHeap(TABLES + 8 * ENTRIES);
export const memory = new Float64Array(heap.buffer, TABLES, ENTRIES);

/** Where kernels find the chances and the table's bits that they work with, and where they leave their two sums. */
export const shares = new Float64Array(heap.buffer, SHARES, 8);
export const linkBits = new Int32Array(heap.buffer, BITS, 3);
export const sums = new Float64Array(heap.buffer, SUMS, 2);

/** Reads the table `from` and writes `to`. `base` is a second table to read, for kernels that need one. */
export type Kernel = (from: number, base: number, to: number, size: number) => void;

interface Cubes {
  readonly bits?: readonly Int[];
  /** Masks of further bits, which stay clear. */
  readonly skipped?: readonly Int[];
  readonly size?: Int;
}

/** A kernel's arguments as bytes, with the statements that all kernels share. */
export class KernelBody extends Body {
  readonly from: Int;
  readonly base: Int;
  readonly to: Int;
  readonly size: Int;

  constructor() {
    super(4);
    [this.from, this.base, this.to, this.size] = this.parameters.map((entries) => this.inBytes(entries));
  }

  share(place: number): Pair {
    return this.pair(loadTwice(int(0), SHARES + 8 * place));
  }

  linkBit(place: number): Int {
    return this.inBytes(loadInt(int(0), BITS + 4 * place));
  }

  read(table: Int, index: Int): Pair {
    return this.pair(load(plus(table, index), TABLES));
  }

  /** One entry, in both lanes. */
  readOne(table: Int, index: Int): Pair {
    return this.pair(loadTwice(plus(table, index), TABLES));
  }

  write(table: Int, index: Int, value: Pair): void {
    this.store(plus(table, index), TABLES, value);
  }

  writeOne(table: Int, index: Int, value: Pair): void {
    this.storeLowLane(plus(table, index), TABLES, value);
  }

  /** Leaves both lanes of each value, added up, in `sums`. */
  leaveSums(...values: Pair[]): void {
    values.forEach((value, place) => this.storeLowLane(int(0), SUMS + 8 * place, total(value)));
  }

  /**
   * Visits the table by corners: the 2ⁿ pairs whose indices differ only in the n given bits. Corner k has the bits of k.
   * The next index without the bits of a mask is ((index | mask) + 1) & ~mask.
   */
  eachCube({ bits = [], skipped = [], size = this.size }: Cubes, visit: (corners: Int[]) => void): void {
    const mask = this.int([...bits, ...skipped].reduce((all, bit) => or(all, bit), int(15)));
    const others = this.int(not(mask));
    const index = this.int(int(0));
    this.repeat(index, size, () => {
      visit(bits.reduce((corners, bit) => [...corners, ...corners.map((at) => this.int(plus(at, bit)))], [index]));
      this.set(index, and(plus(or(index, mask), int(1)), others));
    });
  }

  private inBytes(entries: Int): Int {
    return this.int(shiftLeft(entries, int(3)));
  }
}

export function kernel(write: (body: KernelBody) => void): Kernel {
  const body = new KernelBody();
  write(body);
  return assemble(body, heap);
}

/** Σ aᵢ·bᵢ */
export function dot(a: readonly Pair[], b: readonly Pair[]): Pair {
  return a.slice(1).reduce((sum, value, index) => multiplyAdd(value, b[index + 1], sum), multiply(a[0], b[0]));
}
