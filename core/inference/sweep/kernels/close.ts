import { memory, NO, shares, sums, YES } from './memory.ts';

const m = memory;

/** Applies one link, on the highest bit, and keeps only the half of the table in which that bit is set. */
export function causeAndClose(from: number, to: number, half: number): void {
  const hit = shares[0];
  const upper = from + half;
  for (let i = 0; i < half; i += 2) {
    m[(to + i) | 0] = m[(upper + i) | 0] + hit * m[(from + i) | 0];
    m[(to + i + 1) | 0] = m[(upper + i + 1) | 0] + hit * m[(from + i + 1) | 0];
  }
}

/**
 * Takes `weights` back through that link and the mix. `caused` holds them taken back through the other links.
 * Sums: the chance of the evidence without the condition, and with it.
 */
export function closeAndMixBack(caused: number, base: number, weights: number, half: number): void {
  const hit = shares[0];
  const yes = shares[YES];
  const no = shares[NO];
  const closes = yes * hit;
  let without = 0;
  let given = 0;
  for (let i = 0; i < half; i++) {
    const ifAbsent = m[(weights + i) | 0];
    const ifPresent = m[(caused + i) | 0];
    const upper = m[(base + half + i) | 0];
    without += upper * ifAbsent;
    given += (upper + hit * m[(base + i) | 0]) * ifPresent;
    m[(weights + i) | 0] = closes * ifPresent;
    m[(weights + half + i) | 0] = no * ifAbsent + yes * ifPresent;
  }
  sums[0] = without;
  sums[1] = given;
}
