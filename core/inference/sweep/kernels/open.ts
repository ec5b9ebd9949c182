import { memory, shares, sums } from './memory.ts';

const m = memory;

/**
 * Adds a finding's bit, splitting each entry by the chances that the finding's own causes miss and hit.
 * It takes two entries a turn, which spares a third of the time. A table of one entry has it taken twice.
 */
export function open(from: number, to: number, size: number, bit: number): void {
  const miss = shares[0];
  const hit = shares[1];
  const second = size > 1 ? 1 : 0;
  const next = second + (second & bit);
  for (let i = 0; i < size; i += 2) {
    const y = (to + i + (i & -bit)) | 0;
    const even = m[(from + i) | 0];
    const odd = m[(from + i + second) | 0];
    m[y] = even * miss;
    m[(y + bit) | 0] = even * hit;
    m[(y + next) | 0] = odd * miss;
    m[(y + next + bit) | 0] = odd * hit;
  }
}

/** Sums: the chance of the evidence if the finding's own causes miss, and if they hit. */
export function openBack(from: number, weights: number, size: number, bit: number): void {
  const miss = shares[0];
  const hit = shares[1];
  let ifMissed = 0;
  let ifHit = 0;
  const second = size > 1 ? 1 : 0;
  const next = second + (second & bit);
  for (let i = 0; i < size; i += 2) {
    const y = (weights + i + (i & -bit)) | 0;
    const evenClear = m[y];
    const evenSet = m[(y + bit) | 0];
    const oddClear = m[(y + next) | 0];
    const oddSet = m[(y + next + bit) | 0];
    const even = m[(from + i) | 0];
    const odd = m[(from + i + second) | 0];
    ifMissed += even * evenClear + odd * oddClear;
    ifHit += even * evenSet + odd * oddSet;
    m[(weights + i) | 0] = miss * evenClear + hit * evenSet;
    m[(weights + i + second) | 0] = miss * oddClear + hit * oddSet;
  }
  const share = size > 1 ? 1 : 0.5;
  sums[0] = share * ifMissed;
  sums[1] = share * ifHit;
}
