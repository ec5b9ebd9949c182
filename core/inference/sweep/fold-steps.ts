import { probabilityOf } from '../log-space.ts';
import { cause, causeBack } from './kernels/cause.ts';
import { causeAndClose, closeAndMixBack } from './kernels/close.ts';
import { memory, NO, shares, sums, YES } from './kernels/memory.ts';
import { mix, mixBack } from './kernels/mix.ts';
import type { Step } from './passes.ts';
import { POLLED_SIZE, type Sweep } from './steps.ts';

/** The first links of a condition, which `mix` applies. */
const MIXED_LINKS = 2;

/** Folds in one condition. `bits` has the table's bit for each of its links. */
export class FoldStep implements Step {
  readonly size: number;
  private readonly sweep: Sweep;
  private readonly condition: number;
  private readonly bits: readonly number[];
  private readonly strengths: readonly number[];
  private readonly start: number;

  constructor(
    sweep: Sweep,
    size: number,
    condition: number,
    bits: readonly number[],
    strengths = sweep.strengths,
    start = sweep.starts[condition],
  ) {
    this.size = size;
    this.sweep = sweep;
    this.condition = condition;
    this.bits = bits;
    this.strengths = strengths;
    this.start = start;
  }

  /** `base`, the table without the condition, differs from `from` if a link has been applied already. */
  forward(from: number, to: number, base = from): void {
    const caused = this.applyLinks(cause, MIXED_LINKS, from, to);
    this.prepareMix();
    mix(caused, base, to, this.size, this.bits[0], this.bits[1]);
  }

  backward(from: number, weights: number, spare: number): void {
    const caused = this.applyLinks(causeBack, MIXED_LINKS, weights, spare);
    this.prepareMix();
    mixBack(caused, from, weights, this.size, this.bits[0], this.bits[1]);
    this.keepSums();
  }

  /** Applies the links from `first` on, and gives the table with the result. Others fill a pass, at no strength. */
  applyLinks(pass: typeof cause, first: number, from: number, to: number): number {
    const { bits, strengths, start, size } = this;
    for (let link = first; link < bits.length; link += 3, from = to) {
      if (size >= POLLED_SIZE) this.sweep.poll();
      const second = link + 1 < bits.length ? link + 1 : 0;
      const third = link + 2 < bits.length ? link + 2 : 1;
      shares[0] = strengths[start + link];
      shares[1] = second > link ? strengths[start + second] : 0;
      shares[2] = third > link ? strengths[start + third] : 0;
      pass(from, to, size, bits[link], bits[second], bits[third]);
    }
    return from;
  }

  prepareMix(): void {
    const { sweep, condition, strengths, start } = this;
    if (this.size >= POLLED_SIZE) sweep.poll();
    shares[0] = strengths[start];
    shares[1] = strengths[start + 1];
    const chance = (shares[YES] = sweep.chances[condition]);
    // Near 1, the difference would lose its digits.
    shares[NO] = chance < 0.5 ? 1 - chance : probabilityOf(-sweep.problem.logOdds[condition]);
  }

  keepSums(): void {
    memory[2 * this.condition] += sums[0];
    memory[2 * this.condition + 1] += sums[1];
  }
}

/**
 * Folds in a condition with many links and closes one of its findings, that of the highest bit. Only the upper
 * half of the result is kept, so that link comes first and the others work on half of the table. The widest tables
 * often take just one condition, which makes this worth a step of its own.
 */
export class ClosingFoldStep implements Step {
  readonly size: number;
  private readonly strength: number;
  private readonly others: FoldStep;

  constructor(sweep: Sweep, size: number, condition: number, bits: readonly number[]) {
    this.size = size;
    const closing = bits.indexOf(size >> 1);
    const start = sweep.starts[condition];
    const strengths = sweep.strengths.slice(start, start + bits.length);
    [this.strength] = strengths.splice(closing, 1);
    const others = bits.toSpliced(closing, 1);
    if (others.length === 2) {
      // A pass needs three bits, so it gets the lowest free one, at no strength.
      const used = others[0] | others[1];
      others.push(~used & (used + 1));
      strengths.push(0);
    }
    this.others = new FoldStep(sweep, size >> 1, condition, others, strengths, 0);
  }

  forward(from: number, to: number): void {
    const { others } = this;
    shares[0] = this.strength;
    causeAndClose(from, to, others.size);
    others.forward(to, to, from + others.size);
  }

  backward(from: number, weights: number, spare: number): void {
    const { others } = this;
    const caused = others.applyLinks(causeBack, 0, weights, spare);
    others.prepareMix();
    shares[0] = this.strength;
    closeAndMixBack(caused, from, weights, others.size);
    others.keepSums();
  }
}
