import { memory, shares, sums } from './memory.ts';

const m = memory;

/** Adds a finding's bit, splitting each entry by the chances that the finding's own causes miss and hit. */
export function open(from: number, to: number, size: number, bit: number): void {
  const miss = shares[0];
  const hit = shares[1];
  for (let i = 0; i < size; i++) {
    const target = (to + i + (i & -bit)) | 0;
    const value = m[(from + i) | 0];
    m[target] = value * miss;
    m[(target + bit) | 0] = value * hit;
  }
}

/** Sums: the chance of the evidence if the finding's own causes miss, and if they hit. */
export function openBack(from: number, weights: number, size: number, bit: number): void {
  const miss = shares[0];
  const hit = shares[1];
  let ifMissed = 0;
  let ifHit = 0;
  for (let i = 0; i < size; i++) {
    const source = (weights + i + (i & -bit)) | 0;
    const uncaused = m[source];
    const caused = m[(source + bit) | 0];
    const value = m[(from + i) | 0];
    ifMissed += value * uncaused;
    ifHit += value * caused;
    m[(weights + i) | 0] = miss * uncaused + hit * caused;
  }
  sums[0] = ifMissed;
  sums[1] = ifHit;
}
