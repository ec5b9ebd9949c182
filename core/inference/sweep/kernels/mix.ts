import { memory, NO, shares, sums, YES } from './memory.ts';

const m = memory;

/** Applies a condition's last two links, on the bits a and b, and mixes the result with `base`, the table without it. */
export function mix(from: number, base: number, to: number, size: number, a: number, b: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const no = shares[NO];
  const yes = shares[YES];
  const missesA = yes * (1 - hitA);
  const missesB = yes * (1 - hitB);
  const missesBoth = missesA * (1 - hitB);
  const ab = a | b;
  for (let i = 0; i < size; i = ((i | ab) + 1) & ~ab) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const z = (base + i) | 0;
    const none = m[x];
    const onlyA = m[(x + a) | 0] + hitA * none;
    const onlyB = m[(x + b) | 0];
    m[(y + ab) | 0] = no * m[(z + ab) | 0] + yes * (m[(x + ab) | 0] + hitA * onlyB + hitB * onlyA);
    m[(y + b) | 0] = no * m[(z + b) | 0] + missesA * (onlyB + hitB * none);
    m[(y + a) | 0] = no * m[(z + a) | 0] + missesB * onlyA;
    m[y] = no * m[z] + missesBoth * none;
  }
}

/** Sums: the chance of the evidence without the condition, and with it. */
export function mixBack(from: number, base: number, weights: number, size: number, a: number, b: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const yes = shares[YES];
  const no = shares[NO];
  const ab = a | b;
  let without = 0;
  let given = 0;
  for (let i = 0; i < size; i = ((i | ab) + 1) & ~ab) {
    const x = (from + i) | 0;
    const both = m[(x + ab) | 0];
    const beforeB = m[(x + b) | 0];
    const onlyA = missB * m[(x + a) | 0] + hitB * both;
    const onlyB = missA * beforeB + hitA * both;
    const none = missA * (missB * m[x] + hitB * beforeB) + hitA * onlyA;
    const y = (weights + i) | 0;
    const z = (base + i) | 0;
    const f0 = m[z];
    const w0 = m[y];
    m[y] = no * w0 + yes * none;
    const f1 = m[(z + a) | 0];
    const w1 = m[(y + a) | 0];
    m[(y + a) | 0] = no * w1 + yes * onlyA;
    const f2 = m[(z + b) | 0];
    const w2 = m[(y + b) | 0];
    m[(y + b) | 0] = no * w2 + yes * onlyB;
    const f3 = m[(z + ab) | 0];
    const w3 = m[(y + ab) | 0];
    m[(y + ab) | 0] = no * w3 + yes * both;
    without += f0 * w0 + f1 * w1 + (f2 * w2 + f3 * w3);
    given += f0 * none + f1 * onlyA + (f2 * onlyB + f3 * both);
  }
  sums[0] = without;
  sums[1] = given;
}
