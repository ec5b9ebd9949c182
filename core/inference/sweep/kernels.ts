/**
 * The sweep's inner loops. Each runs once over tables that lie at given offsets in `memory`. A table's index has a bit
 * for each open finding, set if the finding has been caused. All of them only add and multiply non-negative numbers.
 *
 * Forward tables hold the chance of each state. The backward table, `weights`, holds the chance that the rest of the
 * sweep causes every finding still missing from that state, so each backward loop is its forward loop transposed.
 *
 * `i = ((i | mask) + 1) & ~mask` visits the indices without the bits of `mask`; `| 0` spares overflow checks.
 */

/**
 * One constant array makes these loops about 30% faster than arrays passed in, and fixes the most that a sweep can take
 * at 256 MB. The system backs only the pages that are written.
 */
export const memory = new Float64Array(2 ** 25);
const m = memory;

/** Where loops leave their two sums, and where they find their arguments that are not whole numbers. */
export const sums = new Float64Array(2);
export const shares = new Float64Array(5);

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

/** Applies two links: each moves its strength's share of an entry to the entry with its finding's bit set. */
export function cause(from: number, to: number, size: number, a: number, b: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const mask = a | b;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const none = m[x];
    const onlyB = m[(x + b) | 0];
    const noneAfterA = missA * none;
    const onlyA = m[(x + a) | 0] + hitA * none;
    m[(y + mask) | 0] = m[(x + mask) | 0] + hitA * onlyB + hitB * onlyA;
    m[(y + b) | 0] = missA * onlyB + hitB * noneAfterA;
    m[(y + a) | 0] = missB * onlyA;
    m[y] = missB * noneAfterA;
  }
}

export function causeBack(from: number, to: number, size: number, a: number, b: number): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const mask = a | b;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const both = m[(x + mask) | 0];
    const onlyB = m[(x + b) | 0];
    const onlyA = missB * m[(x + a) | 0] + hitB * both;
    m[y] = missA * (missB * m[x] + hitB * onlyB) + hitA * onlyA;
    m[(y + a) | 0] = onlyA;
    m[(y + b) | 0] = missA * onlyB + hitA * both;
    m[(y + mask) | 0] = both;
  }
}

/**
 * Applies a condition's last two links, and mixes the result with `base`, the table without the condition.
 * A third link costs little more: `mask` then has its bit too, and each half of the table takes a call. The half that
 * the link adds to reads `shares[4]` of the other half, `other` entries away.
 */
export function causeAndMix(
  from: number,
  base: number,
  to: number,
  size: number,
  a: number,
  b: number,
  mask: number,
  other: number,
): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const yes = shares[2];
  const no = shares[3];
  const hitC = shares[4];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const ab = a | b;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (to + i) | 0;
    const z = (base + i) | 0;
    let none = m[x];
    let onlyA = m[(x + a) | 0];
    let onlyB = m[(x + b) | 0];
    let both = m[(x + ab) | 0];
    if (other !== 0) {
      const w = (x + other) | 0;
      none += hitC * m[w];
      onlyA += hitC * m[(w + a) | 0];
      onlyB += hitC * m[(w + b) | 0];
      both += hitC * m[(w + ab) | 0];
    }
    onlyA += hitA * none;
    none *= missA;
    m[(y + ab) | 0] = no * m[(z + ab) | 0] + yes * (both + hitA * onlyB + hitB * onlyA);
    m[(y + b) | 0] = no * m[(z + b) | 0] + yes * (missA * onlyB + hitB * none);
    m[(y + a) | 0] = no * m[(z + a) | 0] + yes * missB * onlyA;
    m[y] = no * m[z] + yes * missB * none;
  }
}

/** Adds to the sums: the chance of the evidence without the condition, and with it. */
export function causeAndMixBack(
  from: number,
  base: number,
  weights: number,
  size: number,
  a: number,
  b: number,
  mask: number,
  other: number,
): void {
  const hitA = shares[0];
  const hitB = shares[1];
  const yes = shares[2];
  const no = shares[3];
  const hitC = shares[4];
  const missA = 1 - hitA;
  const missB = 1 - hitB;
  const missC = 1 - hitC;
  const ab = a | b;
  let without = 0;
  let given = 0;
  for (let i = 0; i < size; i = ((i | mask) + 1) & ~mask) {
    const x = (from + i) | 0;
    const y = (weights + i) | 0;
    const z = (base + i) | 0;
    let none = m[x];
    let onlyA = m[(x + a) | 0];
    let onlyB = m[(x + b) | 0];
    let both = m[(x + ab) | 0];
    if (other !== 0) {
      const w = (x + other) | 0;
      none = missC * none + hitC * m[w];
      onlyA = missC * onlyA + hitC * m[(w + a) | 0];
      onlyB = missC * onlyB + hitC * m[(w + b) | 0];
      both = missC * both + hitC * m[(w + ab) | 0];
    }
    onlyA = missB * onlyA + hitB * both;
    none = missA * (missB * none + hitB * onlyB) + hitA * onlyA;
    onlyB = missA * onlyB + hitA * both;
    const f0 = m[z];
    const f1 = m[(z + a) | 0];
    const f2 = m[(z + b) | 0];
    const f3 = m[(z + ab) | 0];
    given += f0 * none + f1 * onlyA + (f2 * onlyB + f3 * both);
    const w0 = m[y];
    const w1 = m[(y + a) | 0];
    const w2 = m[(y + b) | 0];
    const w3 = m[(y + ab) | 0];
    without += f0 * w0 + f1 * w1 + (f2 * w2 + f3 * w3);
    m[y] = no * w0 + yes * none;
    m[(y + a) | 0] = no * w1 + yes * onlyA;
    m[(y + b) | 0] = no * w2 + yes * onlyB;
    m[(y + ab) | 0] = no * w3 + yes * both;
  }
  sums[0] += without;
  sums[1] += given;
}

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
