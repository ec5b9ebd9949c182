/**
 * These apply nine chances to the two lowest bits of a mask. Move 3·dB + dA has, for each bit, the digit 0 for "stays
 * clear", 1 for "is set now" and 2 for "was set". `linkBits` holds the mask and the offset of the moves.
 */
import { add, and, int, type Int, minus, multiplyAdd, type Pair, pairOf, swap, total, twice } from './assembler.ts';
import { dot, type Kernel, kernel, type KernelBody } from './kernel.ts';

/** One product: it takes the corner `before` to `after`, and with `crosses` the low lane to the high one. */
interface Term {
  readonly before: number;
  readonly after: number;
  readonly crosses: boolean;
  /** The move in both lanes, or that of each lane. */
  readonly moves: readonly number[];
}

const DIGITS = [
  { before: 0, after: 0 },
  { before: 0, after: 1 },
  { before: 1, after: 1 },
];

function termsOf(hasLane: boolean): Term[] {
  return DIGITS.flatMap((b, dB): Term[] =>
    hasLane
      ? [
          { ...b, crosses: false, moves: [3 * dB, 3 * dB + 2] },
          { ...b, crosses: true, moves: [3 * dB + 1] },
        ]
      : DIGITS.map((a, dA) => ({
          before: 2 * b.before + a.before,
          after: 2 * b.after + a.after,
          crosses: false,
          moves: [3 * dB + dA],
        })),
  );
}

/** Writes the moved entries of `from` to `to`, or adds them to it. `observe` sees what each term multiplies. */
function applyMoves(
  body: KernelBody,
  { hasLane, adds }: Variant,
  isBackward: boolean,
  observe?: (corners: Int[], inputs: Pair[]) => void,
): void {
  const terms = termsOf(hasLane);
  const [mask, table] = [body.linkBit(0), body.linkBit(1)];
  const factors = terms.map(({ crosses, moves }) => {
    const [low, high = low] = moves.map((move) => body.readOne(table, int(8 * move)));
    if (crosses) return body.pair(isBackward ? pairOf(low, twice(0)) : pairOf(twice(0), low));
    return low === high ? low : body.pair(pairOf(low, high));
  });
  const lowestOf = (bits: Int): Int => body.int(and(bits, minus(int(0), bits)));
  const a = lowestOf(mask);
  const b = lowestOf(minus(mask, a));
  const [source, target] = isBackward ? (['after', 'before'] as const) : (['before', 'after'] as const);
  body.eachCube({ bits: hasLane ? [b] : [a, b], skipped: [mask] }, (corners) => {
    const values = corners.map((corner) => body.read(body.from, corner));
    const inputs = terms.map((term) => (term.crosses ? body.pair(swap(values[term[source]])) : values[term[source]]));
    observe?.(corners, inputs);
    corners.forEach((corner, index) => {
      const isOwn = (_: Pair, term: number): boolean => terms[term][target] === index;
      const moved = dot(factors.filter(isOwn), inputs.filter(isOwn));
      body.write(body.to, corner, adds ? add(moved, body.read(body.to, corner)) : moved);
    });
  });
}

interface Variant {
  readonly hasLane: boolean;
  readonly adds: boolean;
}

/** By 2 × adds + hasLane. */
function variants(write: (body: KernelBody, variant: Variant) => void): Kernel[] {
  return [false, true].flatMap((adds) =>
    [false, true].map((hasLane) => kernel((body) => write(body, { hasLane, adds }))),
  );
}

export const move = variants((body, variant) => applyMoves(body, variant, false));

/** Also replaces each of the nine moves with the derivative of the evidence's chance with respect to it. */
export const moveBack = variants((body, variant) => {
  const terms = termsOf(variant.hasLane);
  const slopes = terms.map(() => body.pair(twice(0)));
  applyMoves(body, variant, true, (corners, weights) => {
    const entries = corners.map((corner) => body.read(body.base, corner));
    terms.forEach(({ before }, term) =>
      body.set(slopes[term], multiplyAdd(entries[before], weights[term], slopes[term])),
    );
  });
  const table = body.linkBit(1);
  terms.forEach(({ moves }, term) => {
    const lanes = variant.hasLane ? [slopes[term], swap(slopes[term])] : [total(slopes[term])];
    moves.forEach((move, lane) => body.writeOne(table, int(8 * move), lanes[lane]));
  });
});
