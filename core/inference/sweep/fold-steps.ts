import { probabilityOf } from '../log-space.ts';
import * as fold from './kernels/fold.ts';
import { type Kernel, linkBits, memory, shares, sums } from './kernels/kernel.ts';
import type { Step } from './passes.ts';
import { POLLED_SIZE, type Sweep } from './steps.ts';

/** Folds in one condition, up to four links in each pass. `bits` has the table's bit for each of its links. */
export class FoldStep implements Step {
  readonly size: number;
  protected readonly sweep: Sweep;
  protected readonly condition: number;
  protected readonly bits: readonly number[];

  constructor(sweep: Sweep, size: number, condition: number, bits: readonly number[]) {
    this.size = size;
    this.sweep = sweep;
    this.condition = condition;
    this.bits = bits;
  }

  forward(from: number, to: number): void {
    this.applyLinks(fold.cause, fold.mix, from, from, to, to, this.size);
  }

  backward(from: number, weights: number, spare: number): void {
    this.takeBack(fold.mixBack, from, weights, spare, this.size);
  }

  protected takeBack(last: readonly Kernel[], from: number, weights: number, spare: number, size: number): void {
    this.applyLinks(fold.causeBack, last, weights, from, weights, spare, size);
    memory[2 * this.condition] += sums[0];
    memory[2 * this.condition + 1] += sums[1];
  }

  /** Applies the links whose bits lie within `size`. All passes but the last write to `between`. */
  protected applyLinks(
    pass: Kernel,
    last: readonly Kernel[],
    from: number,
    base: number,
    to: number,
    between: number,
    size: number,
  ): void {
    const { bits, condition } = this;
    const { starts, strengths, chances, problem, poll } = this.sweep;
    const start = starts[condition];
    let links = 0;
    let lane = 0;
    for (let link = 0; link < bits.length; link++) {
      const bit = bits[link];
      if (bit === 1) {
        shares[fold.LANE] = strengths[start + link];
        lane = 1;
      } else if (bit < size) {
        if (links === fold.LINKS_PER_PASS) {
          if (size >= POLLED_SIZE) poll();
          pass(from, 0, between, size);
          from = between;
          links = 0;
        }
        shares[links] = strengths[start + link];
        linkBits[links++] = bit;
      }
    }
    const chance = (shares[fold.YES] = chances[condition]);
    // Near 1, the difference would lose its digits.
    shares[fold.NO] = chance < 0.5 ? 1 - chance : probabilityOf(-problem.logOdds[condition]);
    if (size >= POLLED_SIZE) poll();
    last[2 * (links - 1) + lane](from, base, to, size);
  }
}

/**
 * Folds in a condition with many links and closes one of its findings, that of the highest bit. Only the upper
 * half of the result is kept, so that link comes first and the others work on half of the table. The widest tables
 * often take just one condition, which makes this worth a step of its own.
 */
export class ClosingFoldStep extends FoldStep {
  override forward(from: number, to: number): void {
    const half = this.prepare();
    fold.causeAndClose(from, from + half, to, half);
    this.applyLinks(fold.cause, fold.mix, to, from + half, to, to, half);
  }

  override backward(from: number, weights: number, spare: number): void {
    this.takeBack(fold.closingMixBack, from, weights, spare, this.prepare());
  }

  /** Sets the strength of the closing link, and gives its bit. */
  private prepare(): number {
    const { starts, strengths } = this.sweep;
    const half = this.size >> 1;
    shares[fold.CLOSING] = strengths[starts[this.condition] + this.bits.indexOf(half)];
    return half;
  }
}
