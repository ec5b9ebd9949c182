import { int, type Int, multiply, multiplyAdd, type Pair, pairOf, plus, total, twice } from './assembler.ts';
import { dot, kernel, type KernelBody } from './kernel.ts';

/**
 * Visits the table that has the new bit, `linkBits[0]`, with the matching index of the table without it. `shares` has
 * the chances that the finding's own causes miss and hit; `factors` has them as they apply to each corner.
 */
function eachSplit(
  body: KernelBody,
  isLane: boolean,
  visit: (index: Int, corners: Int[], factors: Pair[]) => void,
): void {
  const [miss, hit] = [body.share(0), body.share(1)];
  const factors = isLane ? [body.pair(pairOf(miss, hit))] : [miss, hit];
  const index = body.int(int(0));
  body.eachCube({ bits: isLane ? [] : [body.linkBit(0)], size: body.int(plus(body.size, body.size)) }, (corners) => {
    visit(index, corners, factors);
    body.set(index, plus(index, int(isLane ? 8 : 16)));
  });
}

/** Adds a finding's bit, splitting each entry. The second variant is for the lane bit. */
export const open = [false, true].map((isLane) =>
  kernel((body) =>
    eachSplit(body, isLane, (index, corners, factors) => {
      const value = isLane ? body.readOne(body.from, index) : body.read(body.from, index);
      corners.forEach((corner, half) => body.write(body.to, corner, multiply(value, factors[half])));
    }),
  ),
);

/** Sums: the chance of the evidence if the finding's own causes miss, and if they hit. */
export const openBack = [false, true].map((isLane) =>
  kernel((body) => {
    const sums = [body.pair(twice(0)), body.pair(twice(0))];
    eachSplit(body, isLane, (index, corners, factors) => {
      const value = isLane ? body.readOne(body.base, index) : body.read(body.base, index);
      const weights = corners.map((corner) => body.read(body.from, corner));
      weights.forEach((weight, half) => body.set(sums[half], multiplyAdd(value, weight, sums[half])));
      const joined = body.pair(dot(factors, weights));
      if (isLane) body.writeOne(body.to, index, total(joined));
      else body.write(body.to, index, joined);
    });
    body.leaveSums(...(isLane ? [pairOf(sums[0], twice(0)), pairOf(twice(0), sums[0])] : sums));
  }),
);
