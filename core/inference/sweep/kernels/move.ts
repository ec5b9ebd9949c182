import { memory } from './memory.ts';

const m = memory;

/**
 * Applies the nine chances at `moves` to the two lowest bits of `mask`. Move 3·dB + dA has, for each bit, the digit 0 for
 * "stays clear", 1 for "is set now" and 2 for "was set". The result is added to `to` if `adds`, else it replaces it.
 */
export function move(from: number, to: number, size: number, mask: number, moves: number, adds: boolean): void {
  const a = mask & -mask;
  const b = (mask ^ a) & -(mask ^ a);
  const ab = a | b;
  const k0 = m[moves],
    k1 = m[moves + 1],
    k2 = m[moves + 2],
    k3 = m[moves + 3],
    k4 = m[moves + 4];
  const k5 = m[moves + 5],
    k6 = m[moves + 6],
    k7 = m[moves + 7],
    k8 = m[moves + 8];
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const f0 = m[x];
    const f1 = m[(x + a) | 0];
    const f2 = m[(x + b) | 0];
    let none = k0 * f0;
    let onlyA = k1 * f0 + k2 * f1;
    let onlyB = k3 * f0 + k6 * f2;
    let both = k4 * f0 + k5 * f1 + (k7 * f2 + k8 * m[(x + ab) | 0]);
    if (adds) {
      none += m[y];
      onlyA += m[(y + a) | 0];
      onlyB += m[(y + b) | 0];
      both += m[(y + ab) | 0];
    }
    m[y] = none;
    m[(y + a) | 0] = onlyA;
    m[(y + b) | 0] = onlyB;
    m[(y + ab) | 0] = both;
  }
}

/** Replaces each of the nine moves with the derivative of the evidence's chance with respect to it. */
export function moveBack(from: number, base: number, to: number, size: number, mask: number, moves: number): void {
  const a = mask & -mask;
  const b = (mask ^ a) & -(mask ^ a);
  const ab = a | b;
  const adds = from !== to;
  const k0 = m[moves],
    k1 = m[moves + 1],
    k2 = m[moves + 2],
    k3 = m[moves + 3],
    k4 = m[moves + 4];
  const k5 = m[moves + 5],
    k6 = m[moves + 6],
    k7 = m[moves + 7],
    k8 = m[moves + 8];
  let d0 = 0,
    d1 = 0,
    d2 = 0,
    d3 = 0,
    d4 = 0,
    d5 = 0,
    d6 = 0,
    d7 = 0,
    d8 = 0;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const z = (base + i) | 0;
    const w0 = m[x];
    const w1 = m[(x + a) | 0];
    const w2 = m[(x + b) | 0];
    const w3 = m[(x + ab) | 0];
    const f0 = m[z];
    d0 += f0 * w0;
    d1 += f0 * w1;
    d3 += f0 * w2;
    d4 += f0 * w3;
    const f1 = m[(z + a) | 0];
    d2 += f1 * w1;
    d5 += f1 * w3;
    const f2 = m[(z + b) | 0];
    d6 += f2 * w2;
    d7 += f2 * w3;
    d8 += m[(z + ab) | 0] * w3;
    let none = k0 * w0 + k1 * w1 + (k3 * w2 + k4 * w3);
    let onlyA = k2 * w1 + k5 * w3;
    let onlyB = k6 * w2 + k7 * w3;
    let both = k8 * w3;
    if (adds) {
      none += m[y];
      onlyA += m[(y + a) | 0];
      onlyB += m[(y + b) | 0];
      both += m[(y + ab) | 0];
    }
    m[y] = none;
    m[(y + a) | 0] = onlyA;
    m[(y + b) | 0] = onlyB;
    m[(y + ab) | 0] = both;
  }
  m[moves] = d0;
  m[moves + 1] = d1;
  m[moves + 2] = d2;
  m[moves + 3] = d3;
  m[moves + 4] = d4;
  m[moves + 5] = d5;
  m[moves + 6] = d6;
  m[moves + 7] = d7;
  m[moves + 8] = d8;
}
