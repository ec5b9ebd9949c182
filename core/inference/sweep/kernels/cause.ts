import { memory, shares } from './memory.ts';

const m = memory;

/**
 * Applies three links, on the bits a, b and c: each moves its strength's share of an entry to the entry with its bit
 * set. Three take hardly longer than two; the entries for four would not fit in the processor's registers.
 */
export function cause(from: number, to: number, size: number, a: number, b: number, c: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const hitC = shares[2];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const missC = 1 - hitC;
  const missAB = missA * missB;
  const missAC = missA * missC;
  const missBC = missB * missC;
  const missAll = missAB * missC;
  const ab = a | b;
  const ac = a | c;
  const bc = b | c;
  const mask = ab | c;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const none = m[x];
    const wasB = m[(x + b) | 0];
    const wasC = m[(x + c) | 0];
    const wasBC = m[(x + bc) | 0];
    const toA = m[(x + a) | 0] + hitA * none;
    const toB = wasB + hitB * none;
    const toAB = m[(x + ab) | 0] + hitA * wasB + hitB * toA;
    const toAWithC = m[(x + ac) | 0] + hitA * wasC;
    const y = (to + i) | 0;
    m[(y + mask) | 0] = m[(x + mask) | 0] + hitA * wasBC + hitB * toAWithC + hitC * toAB;
    m[(y + bc) | 0] = missA * (wasBC + hitB * wasC + hitC * toB);
    m[(y + ac) | 0] = missB * (toAWithC + hitC * toA);
    m[(y + c) | 0] = missAB * (wasC + hitC * none);
    m[(y + ab) | 0] = missC * toAB;
    m[(y + b) | 0] = missAC * toB;
    m[(y + a) | 0] = missBC * toA;
    m[y] = missAll * none;
  }
}

export function causeBack(from: number, to: number, size: number, a: number, b: number, c: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const hitC = shares[2];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const missC = 1 - hitC;
  const ab = a | b;
  const ac = a | c;
  const bc = b | c;
  const mask = ab | c;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const all = m[(x + mask) | 0];
    const endsBC = m[(x + bc) | 0];
    const fromAC = missB * m[(x + ac) | 0] + hitB * all;
    const fromBC = missA * endsBC + hitA * all;
    const fromC = missA * (missB * m[(x + c) | 0] + hitB * endsBC) + hitA * fromAC;
    const endsAB = m[(x + ab) | 0];
    const endsB = m[(x + b) | 0];
    const fromAWithoutC = missB * m[(x + a) | 0] + hitB * endsAB;
    const y = (to + i) | 0;
    m[y] = missC * (missA * (missB * m[x] + hitB * endsB) + hitA * fromAWithoutC) + hitC * fromC;
    m[(y + a) | 0] = missC * fromAWithoutC + hitC * fromAC;
    m[(y + b) | 0] = missC * (missA * endsB + hitA * endsAB) + hitC * fromBC;
    m[(y + ab) | 0] = missC * endsAB + hitC * all;
    m[(y + c) | 0] = fromC;
    m[(y + ac) | 0] = fromAC;
    m[(y + bc) | 0] = fromBC;
    m[(y + mask) | 0] = all;
  }
}
