import { cause, causeAndMix, causeBack, memory, shares } from './kernels.ts';
import type { Step } from './passes.ts';
import { setChances, type Sweep } from './steps.ts';

const m = memory;

/**
 * Folds in a condition with many links and closes one of its findings, that of the highest bit. Only the upper
 * half of the result is kept, so that link comes first and the others work on half of the table. The widest tables
 * often take just one condition, which makes this worth a step of its own.
 */
export class ClosingFoldStep implements Step {
  readonly size: number;
  private readonly sweep: Sweep;
  private readonly condition: number;
  private readonly strength: number;
  /** Of the other links, with one of strength 0 added if they would be odd. */
  private readonly bits: number[];
  private readonly strengths: number[];

  constructor(sweep: Sweep, size: number, condition: number, bits: readonly number[]) {
    this.size = size;
    this.sweep = sweep;
    this.condition = condition;
    const closing = bits.indexOf(size >> 1);
    const start = sweep.starts[condition];
    this.strengths = sweep.strengths.slice(start, start + bits.length);
    [this.strength] = this.strengths.splice(closing, 1);
    this.bits = bits.toSpliced(closing, 1);
    if (this.bits.length % 2 === 1) {
      this.bits.push(this.bits[0]);
      this.strengths.push(0);
    }
  }

  forward(from: number, to: number): void {
    const { bits, strength } = this;
    const half = this.size >> 1;
    for (let i = 0; i < half; i++) m[(to + i) | 0] = m[(from + half + i) | 0] + strength * m[(from + i) | 0];
    for (let link = 2; link < bits.length; link += 2) {
      this.setLinks(link);
      cause(to, to, half, bits[link], bits[link + 1]);
    }
    this.setLinks(0);
    setChances(this.sweep, this.condition);
    causeAndMix(to, from + half, to, half, bits[0], bits[1], bits[0] | bits[1], 0);
  }

  backward(from: number, weights: number, spare: number): void {
    const { bits, strength, condition } = this;
    const half = this.size >> 1;
    for (let link = 0; link < bits.length; link += 2) {
      this.setLinks(link);
      causeBack(link === 0 ? weights : spare, spare, half, bits[link], bits[link + 1]);
    }
    setChances(this.sweep, condition);
    const yes = shares[2];
    const no = shares[3];
    let without = 0;
    let given = 0;
    for (let i = 0; i < half; i++) {
      const ifAbsent = m[(weights + i) | 0];
      const ifPresent = m[(spare + i) | 0];
      const caused = m[(from + half + i) | 0];
      without += caused * ifAbsent;
      given += (caused + strength * m[(from + i) | 0]) * ifPresent;
      m[(weights + i) | 0] = yes * strength * ifPresent;
      m[(weights + half + i) | 0] = no * ifAbsent + yes * ifPresent;
    }
    m[2 * condition] += without;
    m[2 * condition + 1] += given;
  }

  private setLinks(link: number): void {
    this.sweep.poll();
    shares[0] = this.strengths[link];
    shares[1] = this.strengths[link + 1];
  }
}
